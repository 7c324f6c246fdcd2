import { randomUUID } from 'node:crypto';
import { RobotsCopy } from '@gotalt/contracts';
import { siteToken } from '@gotalt/crawl-policy';
import type { BestEffortRedis } from './best-effort-redis';
import renewLease from './renew-lease.lua';
import keepCopy from './keep-copy.lua';

const LEASE_MS = 6000;
const RENEW_MS = LEASE_MS / 4;

/** The right to read one origin's robots.txt. */
export interface Lease {
  release(): Promise<void>;
}

/**
 * The copies that all replicas share. It is only a cache: while Redis is down it holds nothing and grants every
 * lease, so that each replica reads for itself.
 */
export class SharedCopies {
  constructor(private readonly redis: BestEffortRedis) {}

  /** The shared copy, if it was read later than the one in hand. */
  async newerThan(origin: string, readAt = ''): Promise<RobotsCopy | undefined> {
    const key = keyOf(origin, 'copy');
    return this.redis.attempt(async (redis) => {
      if (readAt !== '' && ((await redis.hget(key, 'readAt')) ?? '') <= readAt) return undefined;
      const bytes = await redis.hgetBuffer(key, 'copy');
      return bytes ? RobotsCopy.decode(bytes) : undefined;
    });
  }

  async keep(copy: RobotsCopy, forMs: number): Promise<void> {
    const bytes = Buffer.from(RobotsCopy.encode(copy).finish());
    await this.redis.attempt((redis) =>
      redis.eval(keepCopy, 1, keyOf(copy.origin, 'copy'), copy.readAt ?? '', bytes, forMs),
    );
  }

  /** Undefined if another replica is reading. A lease is renewed while it is held, and lapses if its holder dies. */
  async lease(origin: string): Promise<Lease | undefined> {
    const key = keyOf(origin, 'lease');
    const token = randomUUID();
    if ((await this.redis.attempt((redis) => redis.set(key, token, 'PX', LEASE_MS, 'NX'))) === null) return undefined;

    const renewFor = (ms: number): Promise<unknown> =>
      this.redis.attempt((redis) => redis.eval(renewLease, 1, key, token, ms));
    const renewal = setInterval(() => void renewFor(LEASE_MS), RENEW_MS);
    return {
      async release() {
        clearInterval(renewal);
        await renewFor(0);
      },
    };
  }
}

/** The format's version is in the key: another version's copies are simply not found, and expire within the hour. */
function keyOf(origin: string, part: 'copy' | 'lease'): string {
  const { protocol, hostname, port } = new URL(origin);
  return `gotalt:robots:v1:${protocol}${siteToken(hostname)}:${port}:${part}`;
}
