import { randomUUID } from 'node:crypto';
import { DAY_MS } from '@gotalt/crawl-policy';
import { redisScript, type RedisClient } from '@gotalt/service-kit';
import { LEASE, type Lease } from '../lease';
import type { PageKey } from '../page-ref';
import type { Clock } from '../time';
import awaitTurnSource from './await-turn.lua';
import claimPageSource from './claim-page.lua';
import endLeaseSource from './end-lease.lua';
import { GLOBAL_KEYS, inEveryShard, pair, siteKeys, unpair, watchKeys } from './keys';
import reserveSource from './reserve.lua';
import { longestDue } from './shards';

type Claim = ['claimed', account: string, id: string, pageSite?: string] | ['leased', requestId: string] | null;

const reserve = redisScript<number>(reserveSource);
const claimPage = redisScript<Claim>(claimPageSource);
const awaitTurn = redisScript(awaitTurnSource);
const endLease = redisScript(endLeaseSource);

const { inFlight } = GLOBAL_KEYS;
const TURNS = inEveryShard('turns');

/** After its spacing or pause has ended, so that removing its pages and adding them again does not reset its count. */
const REMEMBER_EMPTY_SITE_MS = DAY_MS;

/** Room among the checks in flight, for a lease of this site with this id. */
export type Reservation = Pick<Lease, 'site' | 'requestId'>;

export interface LeaseEnding {
  /** The earliest time of the site's next check. A pause that lasts longer stands. */
  notBefore: number;
  readUnthrottled?: boolean;
  /** The site whose turn the page now waits for. */
  awaits?: string;
}

const memberOf = ({ site, requestId }: Reservation): string => pair(site, requestId);
const queueMemberOf = ({ site, id, account }: PageKey): string => `${site} ${id} ${account}`;

/** The checks in flight. Each step is atomic, and harmless if another replica has taken it already. */
export class Leases {
  constructor(
    private readonly redis: RedisClient,
    private readonly now: Clock,
  ) {}

  /** For the sites that have waited longest, and no more than there is room for. Claim each one. */
  async reserve(maxInFlight: number): Promise<Reservation[]> {
    const room = maxInFlight - (await this.redis.zcard(inFlight));
    const sites = room > 0 ? await longestDue(this.redis, TURNS, this.now(), room) : [];
    if (sites.length === 0) return [];
    const wanted = sites.map((site) => ({ site, requestId: `monitoring-${randomUUID()}` }));
    const values = [maxInFlight, this.now() + LEASE.publishMs, ...wanted.map(memberOf)];
    return wanted.slice(0, await reserve(this.redis, [inFlight], values));
  }

  /** For the page that has waited longest. Undefined if the site turns out to have nothing that may start now. */
  async claim(reservation: Reservation): Promise<Lease | undefined> {
    const { site, requestId } = reservation;
    const [account = ''] = await this.redis.zrange(siteKeys(site).accounts, 0, '0');
    const { pacing, accounts, due, redirected, turns } = watchKeys({ site, account });
    const claimedAt = this.now();
    const values = [site, account, claimedAt, requestId, claimedAt + LEASE.expiryMs, REMEMBER_EMPTY_SITE_MS];
    const claim = await claimPage(this.redis, [pacing, accounts, due, redirected, turns], values);
    if (claim?.[0] === 'claimed') return leaseFor({ ...reservation, claimedAt }, claim[1], claim[2], claim[3]);

    // On Redis Cluster the entries lie on another node than the lease, and a failover there may have lost this one's.
    if (claim) await this.followUpNow({ site, requestId: claim[1] });
    if (claim?.[1] !== requestId) await this.release(reservation);
    return undefined;
  }

  /** The queue has accepted its request, so it needs no following up until it expires. */
  async confirm(lease: Lease): Promise<void> {
    await this.redis.zadd(inFlight, 'XX', lease.claimedAt + LEASE.expiryMs, memberOf(lease));
  }

  /** Unless it is counted among the checks in flight already. */
  async followUpNow(lease: Reservation): Promise<void> {
    await this.redis.zadd(inFlight, 'NX', this.now(), memberOf(lease));
  }

  /** Takes over a lease of an older format. It is followed up at once, since an old replica may have taken its result. */
  async adopt(lease: Lease): Promise<void> {
    const { site, requestId, claimedAt, page } = lease;
    await this.redis.hset(siteKeys(site).pacing, { requestId, claimedAt, account: page.account, pageId: page.id });
    await this.followUpNow(lease);
  }

  /** For a request that has no lease. */
  async release(reservation: Reservation): Promise<void> {
    await this.redis.zrem(inFlight, memberOf(reservation));
  }

  /** Undefined if that request's lease has ended. */
  async of({ site, requestId }: Reservation): Promise<Lease | undefined> {
    const { pacing } = siteKeys(site);
    const fields = await this.redis.hmget(pacing, 'requestId', 'account', 'pageId', 'pageSite', 'claimedAt');
    const [leasedTo, account, pageId, pageSite, claimedAt] = fields;
    if (leasedTo !== requestId || !account || !pageId) return undefined;
    return leaseFor({ site, requestId, claimedAt: Number(claimedAt) }, account, pageId, pageSite ?? undefined);
  }

  /** Those that were never confirmed, and those that have expired. Room that a crash has left taken is freed. */
  async hanging(): Promise<Lease[]> {
    const members = await this.redis.zrangebyscore(inFlight, '-inf', this.now());
    const leases = await Promise.all(
      members.map(unpair).map(async ([site, requestId]) => {
        const lease = await this.of({ site, requestId });
        if (!lease) await this.release({ site, requestId });
        return lease ?? [];
      }),
    );
    return leases.flat();
  }

  /** Store the page first, so that whoever claims it at the awaited site finds its wait. */
  async end(lease: Lease, { notBefore, readUnthrottled, awaits }: LeaseEnding): Promise<void> {
    const { site, requestId, page } = lease;
    // Before the lease ends, so that after a crash here its result is settled again.
    if (awaits !== undefined) {
      const { redirected, turns } = siteKeys(awaits);
      await awaitTurn(this.redis, [redirected, turns], [awaits, queueMemberOf(page), this.now()]);
    }
    const { pacing, turns } = siteKeys(site);
    await endLease(this.redis, [pacing, turns], [site, requestId, notBefore, readUnthrottled ? 'reset' : '']);
    await this.release(lease);
  }

  /** Takes a page out of the queue of the site that a redirect led it to. */
  async leaveQueue(site: string, page: PageKey): Promise<void> {
    await this.redis.zrem(siteKeys(site).redirected, queueMemberOf(page));
  }
}

function leaseFor(turn: Omit<Lease, 'page' | 'resumes'>, account: string, id: string, pageSite?: string): Lease {
  return { ...turn, page: { account, id, site: pageSite ?? turn.site }, resumes: pageSite !== undefined };
}
