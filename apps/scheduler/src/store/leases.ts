import { randomUUID } from 'node:crypto';
import type { MonitorEvent } from '@gotalt/contracts';
import { DAY_MS } from '@gotalt/crawl-policy';
import { redisScript, type RedisClient, type ScriptValue } from '@gotalt/service-kit';
import { LEASE, type Lease } from '../lease';
import type { Watch } from '../page-ref';
import type { PageChange } from '../page-state';
import type { Clock } from '../time';
import awaitTurnSource from './await-turn.lua';
import claimPageSource from './claim-page.lua';
import { encodeReport, encodeState } from './codec';
import endLeaseSource from './end-lease.lua';
import { KEYS, pair, unpair } from './keys';
import updatePageSource from './update-page.lua';

const claimPage = redisScript<[account: string, id: string, pageSite?: string] | null>(claimPageSource);
const updatePage = redisScript(updatePageSource);
const awaitTurn = redisScript(awaitTurnSource);
const endLease = redisScript(endLeaseSource);

/** After its spacing or pause has ended, so that removing its pages and adding them again does not reset its count. */
const REMEMBER_EMPTY_SITE_MS = DAY_MS;

export interface PageUpdate extends PageChange {
  /** The state that the change was made from, as it was stored. */
  revision: Buffer;
  event?: MonitorEvent;
}

export interface LeaseEnding {
  /** The earliest time of the site's next check. A pause that lasts longer stands. */
  notBefore: number;
  readUnthrottled?: boolean;
  /** Without it the page stays as it is. */
  update?: PageUpdate;
  /** The site whose turn the page now waits for. */
  awaits?: string;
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

  /** For the page that has waited longest. Undefined if the site turns out to have nothing that may start now. */
  async claim(site: string, maxInFlight: number): Promise<Lease | undefined> {
    const [account = ''] = await this.redis.zrange(KEYS.accounts(site), 0, '0');
    const requestId = `monitoring-${randomUUID()}`;
    const claimedAt = this.now();
    const page = await claimPage(
      this.redis,
      [
        KEYS.site(site),
        KEYS.accounts(site),
        KEYS.due({ site, account }),
        KEYS.redirected(site),
        KEYS.turns,
        KEYS.leases,
      ],
      [site, account, claimedAt, requestId, claimedAt + LEASE.publishMs, maxInFlight, REMEMBER_EMPTY_SITE_MS],
    );
    return page ? leaseFor({ site, requestId, claimedAt }, ...page) : undefined;
  }

  /** The queue has accepted its request, so it needs no following up until it expires. */
  async confirm({ site, requestId, claimedAt }: Lease): Promise<void> {
    await this.redis.zadd(KEYS.leases, 'XX', claimedAt + LEASE.expiryMs, pair(site, requestId));
  }

  /** Undefined if that request's lease has ended. */
  async of(site: string, requestId: string): Promise<Lease | undefined> {
    const fields = await this.redis.hmget(KEYS.site(site), 'requestId', 'account', 'pageId', 'pageSite', 'claimedAt');
    const [leasedTo, account, pageId, pageSite, claimedAt] = fields;
    if (leasedTo !== requestId || !account || !pageId) return undefined;
    return leaseFor({ site, requestId, claimedAt: Number(claimedAt) }, account, pageId, pageSite ?? undefined);
  }

  /** Those that were never confirmed, and those that have expired. */
  async hanging(): Promise<Lease[]> {
    const members = await this.redis.zrangebyscore(KEYS.leases, '-inf', this.now());
    const leases = await Promise.all(members.map((member) => this.of(...unpair(member))));
    return leases.filter((lease) => lease !== undefined);
  }

  /**
   * Where two sites are involved, this takes a script for each. The lease ends last, so after a crash between them its
   * result is settled again, and the page is stored before it is queued, so that whoever claims it finds its wait.
   */
  async end(lease: Lease, { notBefore, readUnthrottled, update, awaits }: LeaseEnding): Promise<void> {
    const { site, requestId, page, resumes } = lease;
    const storesFirst = update !== undefined && (resumes || awaits !== undefined);
    if (storesFirst) {
      const keys = [...pageKeys(page), KEYS.accounts(page.site), KEYS.turns];
      await updatePage(this.redis, keys, [page.site, page.account, page.id, this.now(), ...valuesOf(update)]);
    }
    if (awaits !== undefined) {
      const member = `${page.site} ${page.id} ${page.account}`;
      await awaitTurn(this.redis, [KEYS.redirected(awaits), KEYS.turns], [awaits, member, this.now()]);
    }

    const values: ScriptValue[] = [site, requestId, notBefore, readUnthrottled ? 'reset' : ''];
    if (update && !resumes) {
      // Of a page that is stored already, only the due time is left, which must not change before its lease ends.
      const { state, dueAt } = update;
      values.push(...valuesOf(storesFirst ? { revision: encodeState(state), state, dueAt } : update));
    }
    await endLease(this.redis, [KEYS.site(site), KEYS.turns, KEYS.leases, ...pageKeys({ ...page, site })], values);
  }
}

function leaseFor(turn: Omit<Lease, 'page' | 'resumes'>, account: string, id: string, pageSite?: string): Lease {
  return { ...turn, page: { account, id, site: pageSite ?? turn.site }, resumes: pageSite !== undefined };
}

function pageKeys(watch: Watch): string[] {
  return [KEYS.states(watch), KEYS.reports(watch), KEYS.due(watch), KEYS.allDue, KEYS.outbox];
}

function valuesOf({ revision, state, dueAt, report, event }: PageUpdate): ScriptValue[] {
  return [revision, encodeState(state), dueAt, encodeReport(report), event ? JSON.stringify(event) : ''];
}
