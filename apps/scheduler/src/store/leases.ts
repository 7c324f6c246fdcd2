import { DAY_MS } from '@gotalt/crawl-policy';
import { redisScript, type RedisClient } from '@gotalt/service-kit';
import { LEASE, type Lease } from '../lease';
import type { PageKey } from '../page-ref';
import type { Clock } from '../time';
import awaitTurnSource from './await-turn.lua';
import claimPageSource from './claim-page.lua';
import endLeaseSource from './end-lease.lua';
import { gatheredScript } from './gathered-script';
import { siteKeys, watchKeys } from './keys';
import type { Granted, Reservation, Room } from './room';
import { readFields } from './read-together';

type Claim = ['claimed', account: string, id: string, pageSite?: string] | ['leased', requestId: string] | null;

const claimPage = gatheredScript<Claim>(claimPageSource);
const awaitTurn = redisScript(awaitTurnSource);
const endLease = gatheredScript(endLeaseSource);

/** After its spacing or pause has ended, so that removing its pages and adding them again does not reset its count. */
const REMEMBER_EMPTY_SITE_MS = DAY_MS;

export interface LeaseEnding {
  /** The earliest time of the site's next check. A pause that lasts longer stands. */
  notBefore: number;
  readUnthrottled?: boolean;
  /** The site whose turn the page now waits for. */
  awaits?: string;
}

const queueMemberOf = ({ site, id, account }: PageKey): string => `${site} ${id} ${account}`;

/** The checks in flight. Each step is atomic, and harmless if another replica has taken it already. */
export class Leases {
  constructor(
    private readonly redis: RedisClient,
    private readonly room: Room,
    private readonly now: Clock,
  ) {}

  /** For the page that has waited longest. Undefined if the site turns out to have nothing that may start now. */
  async claim({ account, ...reservation }: Granted): Promise<Lease | undefined> {
    const { site, requestId } = reservation;
    const { pacing, accounts, due, redirected, turns } = watchKeys({ site, account });
    const claimedAt = this.now();
    const values = [site, account, claimedAt, requestId, claimedAt + LEASE.expiryMs, REMEMBER_EMPTY_SITE_MS];
    const claim = await claimPage(this.redis, [pacing, accounts, due, redirected, turns], values);
    if (claim?.[0] === 'claimed') return leaseFor({ ...reservation, claimedAt }, claim[1], claim[2], claim[3]);

    // On Redis Cluster the entries lie on another node than the lease, and a failover there may have lost this one's.
    if (claim) await this.room.followUpNow({ site, requestId: claim[1] });
    if (claim?.[1] !== requestId) await this.room.release(reservation);
    return undefined;
  }

  /** Takes over a lease of an older format. It is followed up at once, since an old replica may have taken its result. */
  async adopt(lease: Lease): Promise<void> {
    const { site, requestId, claimedAt, page } = lease;
    await this.redis.hset(siteKeys(site).pacing, { requestId, claimedAt, account: page.account, pageId: page.id });
    await this.room.followUpNow(lease);
  }

  /** Undefined if that request's lease has ended. */
  async of({ site, requestId }: Reservation): Promise<Lease | undefined> {
    const { pacing } = siteKeys(site);
    const fields = await readFields(this.redis, pacing, ['requestId', 'account', 'pageId', 'pageSite', 'claimedAt']);
    const [leasedTo, account, pageId, pageSite, claimedAt] = fields.map((field) => field?.toString());
    if (leasedTo !== requestId || !account || !pageId) return undefined;
    return leaseFor({ site, requestId, claimedAt: Number(claimedAt) }, account, pageId, pageSite);
  }

  /** Those that were never confirmed, and those that have expired. Room that a crash has left taken is freed. */
  async hanging(): Promise<Lease[]> {
    const leases = await Promise.all(
      (await this.room.overdue()).map(async (reservation) => {
        const lease = await this.of(reservation);
        if (!lease) await this.room.abandon(reservation);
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
    await this.room.release(lease);
  }

  /** Takes a page out of the queue of the site that a redirect led it to. */
  async leaveQueue(site: string, page: PageKey): Promise<void> {
    await this.redis.zrem(siteKeys(site).redirected, queueMemberOf(page));
  }
}

function leaseFor(turn: Omit<Lease, 'page' | 'resumes'>, account: string, id: string, pageSite?: string): Lease {
  return { ...turn, page: { account, id, site: pageSite ?? turn.site }, resumes: pageSite !== undefined };
}
