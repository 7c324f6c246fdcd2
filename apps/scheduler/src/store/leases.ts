import { randomUUID } from 'node:crypto';
import type { MonitorEvent } from '@gotalt/contracts';
import { DAY_MS } from '@gotalt/crawl-policy';
import { redisScript, type RedisClient, type ScriptValue } from '@gotalt/service-kit';
import { LEASE, type Lease } from '../lease';
import type { PageChange } from '../page-state';
import type { Clock } from '../time';
import claimPageSource from './claim-page.lua';
import { encodeReport, encodeState } from './codec';
import endLeaseSource from './end-lease.lua';
import { KEYS, pair, unpair } from './keys';

const claimPage = redisScript<string | null>(claimPageSource);
const endLease = redisScript(endLeaseSource);

/** After its spacing or pause has ended, so that removing its pages and adding them again does not reset its count. */
const REMEMBER_EMPTY_SITE_MS = DAY_MS;

export interface LeaseEnding {
  /** The earliest time of the site's next check. A pause that lasts longer stands. */
  notBefore: number;
  readUnthrottled?: boolean;
  /** Without it the page stays due. */
  page?: PageChange & { revision: Buffer; event: MonitorEvent | undefined };
}

/** The checks in flight. Each step is atomic, and harmless if another replica has taken it already. */
export class Leases {
  constructor(
    private readonly redis: RedisClient,
    private readonly now: Clock,
  ) {}

  /** Those that have waited longest, and no more than there is room for. */
  async sitesInTurn(maxInFlight: number): Promise<string[]> {
    const room = maxInFlight - (await this.redis.zcard(KEYS.leases));
    return room > 0 ? this.redis.zrangebyscore(KEYS.turns, '-inf', this.now(), 'LIMIT', 0, room) : [];
  }

  /** For the account that has waited longest. Undefined if the site turns out to have nothing that may start now. */
  async claim(site: string, maxInFlight: number): Promise<Lease | undefined> {
    const [account = ''] = await this.redis.zrange(KEYS.accounts(site), 0, '0');
    const requestId = `monitoring-${randomUUID()}`;
    const claimedAt = this.now();
    const pageId = await claimPage(
      this.redis,
      [KEYS.site(site), KEYS.accounts(site), KEYS.due({ site, account }), KEYS.turns, KEYS.leases],
      [site, account, claimedAt, requestId, claimedAt + LEASE.publishMs, maxInFlight, REMEMBER_EMPTY_SITE_MS],
    );
    return pageId === null ? undefined : { site, account, pageId, requestId, claimedAt };
  }

  /** The queue has accepted its request, so it needs no following up until it expires. */
  async confirm({ site, requestId, claimedAt }: Lease): Promise<void> {
    await this.redis.zadd(KEYS.leases, 'XX', claimedAt + LEASE.expiryMs, pair(site, requestId));
  }

  /** Undefined if that request's lease has ended. */
  async of(site: string, requestId: string): Promise<Lease | undefined> {
    const fields = await this.redis.hmget(KEYS.site(site), 'requestId', 'account', 'pageId', 'claimedAt');
    const [leasedTo, account, pageId, claimedAt] = fields;
    if (leasedTo !== requestId || !account || !pageId) return undefined;
    return { site, account, pageId, requestId, claimedAt: Number(claimedAt) };
  }

  /** Those that were never confirmed, and those that have expired. */
  async hanging(): Promise<Lease[]> {
    const members = await this.redis.zrangebyscore(KEYS.leases, '-inf', this.now());
    const leases = await Promise.all(members.map((member) => this.of(...unpair(member))));
    return leases.filter((lease) => lease !== undefined);
  }

  async end(lease: Lease, { notBefore, readUnthrottled, page }: LeaseEnding): Promise<void> {
    const { site, requestId } = lease;
    const values: ScriptValue[] = [site, requestId, notBefore, readUnthrottled ? 'reset' : ''];
    if (page) {
      const { revision, state, dueAt, report, event } = page;
      values.push(revision, encodeState(state), dueAt, encodeReport(report), event ? JSON.stringify(event) : '');
    }
    const pageKeys = [KEYS.states(lease), KEYS.reports(lease), KEYS.due(lease), KEYS.allDue];
    await endLease(this.redis, [KEYS.site(site), KEYS.turns, KEYS.leases, ...pageKeys, KEYS.outbox], values);
  }
}
