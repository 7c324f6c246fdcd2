import { MINUTE_MS } from '@gotalt/crawl-policy';
import type { RedisClient } from '@gotalt/service-kit';
import { GLOBAL_KEYS } from './keys';

/** A caller that is told of more calls again at once. After this, the search begins anew. */
const KEEP_MS = 10 * MINUTE_MS;

/** How far the search for an account's messages has got, since it may take several calls and replicas. */
export class Erasures {
  constructor(private readonly redis: RedisClient) {}

  /** By stream, the last sequence that has been searched. */
  async progress(account: string): Promise<Map<string, number>> {
    const stored = await this.redis.hgetall(GLOBAL_KEYS.erasure(account));
    return new Map(Object.entries(stored).map(([stream, sequence]) => [stream, Number(sequence)]));
  }

  async note(account: string, progress: Map<string, number>): Promise<void> {
    const key = GLOBAL_KEYS.erasure(account);
    await this.redis.multi().hset(key, progress).pexpire(key, KEEP_MS).exec();
  }

  async end(account: string): Promise<void> {
    await this.redis.del(GLOBAL_KEYS.erasure(account));
  }
}
