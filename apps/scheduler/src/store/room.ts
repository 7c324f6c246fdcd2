import { randomUUID } from 'node:crypto';
import { MINUTE_MS } from '@gotalt/crawl-policy';
import { domainOf } from '@gotalt/crawl-policy/domain';
import { redisScript, type RedisClient } from '@gotalt/service-kit';
import { finishAll } from '../finish-all';
import { LEASE, type Lease } from '../lease';
import { accountHash, type Watch } from '../page-ref';
import type { Clock } from '../time';
import { gather } from './gather';
import { gatheredScript } from './gathered-script';
import { GLOBAL_KEYS, inEveryShard, pair, siteKeys, unpair } from './keys';
import releaseSource from './release.lua';
import reserveSource from './reserve.lua';
import setAsideSource from './set-aside.lua';
import { longestDue } from './shards';
import { readTogether } from './read-together';

type Grant = [position: number, entry: string, requestId: string];

const reserve = redisScript<[deferred: number[], granted: Grant[]]>(reserveSource);
const releaseAll = redisScript(releaseSource);
const setAside = gatheredScript(setAsideSource);

const { inFlight, holders, held, waiting, cursors } = GLOBAL_KEYS;
const TURNS = inEveryShard('turns');

const release = gather<string>((redis, members) => releaseAll(redis, [inFlight, holders, held], [...new Set(members)]));
const confirm = gather<[until: number, member: string]>(async (redis, entries) => {
  await redis.zadd(inFlight, 'XX', ...entries.flat());
  return null;
});

/** Lua can pass only so many values to one command. */
const MOST_AT_ONCE = 500;

/** Checks in flight of one domain's sites, which are often on one server. */
const PER_DOMAIN = 8;

/** A site that waits comes up again after this long, in case a crash has lost its place. */
const SET_ASIDE_MS = 30 * MINUTE_MS;

/** Room among the checks in flight, for a lease of this site with this id. */
export type Reservation = Pick<Lease, 'site' | 'requestId'>;

/** The account is "" if none has a page due, so that only a redirect can have led one here. */
export type Granted = Reservation & Watch;

const memberOf = ({ site, requestId }: Reservation): string => pair(site, requestId);
const holderOf = (account: string): string => `a:${accountHash(account)}`;
const entryOf = ({ site, account }: Watch): string => `${site} ${holderOf(account)} d:${domainOf(site)}`;

/** The limit on checks in flight, and each account's and domain's share of it. */
export class Room {
  constructor(
    private readonly redis: RedisClient,
    private readonly now: Clock,
  ) {}

  /** For the sites that have waited longest, within their shares. Claim each one. Undefined if nothing could be done. */
  async reserve(maxInFlight: number): Promise<Granted[] | undefined> {
    const now = this.now();
    const [taken, listsWaiting, sites] = await Promise.all([
      readTogether<number>(this.redis, inFlight, 'ZCARD'),
      readTogether<number>(this.redis, cursors, 'HLEN'),
      longestDue(this.redis, TURNS, now, Math.min(maxInFlight, MOST_AT_ONCE)),
    ]);
    if (taken >= maxInFlight || listsWaiting + sites.length === 0) return undefined;
    const due = await this.#withAccounts(sites.slice(0, maxInFlight - taken), now);
    const values = [maxInFlight, PER_DOMAIN, now + LEASE.publishMs, randomUUID(), ...due.map(entryOf)];
    const [deferred, granted] = await reserve(this.redis, [inFlight, holders, held, waiting, cursors], values);
    if (deferred.length + granted.length === 0) return undefined;

    await finishAll(
      deferred.flatMap((position) => due[position - 1] ?? []),
      async ({ site, account }) => {
        const { pacing, accounts, redirected, turns } = siteKeys(site);
        await setAside(this.redis, [pacing, accounts, redirected, turns], [site, account, now, now + SET_ASIDE_MS]);
      },
    );
    return Promise.all(
      granted.map(async ([position, entry, requestId]) => ({
        ...(due[position - 1] ?? (await this.#watchOf(entry))),
        requestId,
      })),
    );
  }

  /** Its request needs no following up until then. */
  confirm(reservation: Reservation, until: number): Promise<void> {
    return confirm(this.redis, inFlight, [until, memberOf(reservation)], 2);
  }

  /** Unless it is counted among the checks in flight already. */
  async followUpNow(reservation: Reservation): Promise<void> {
    await this.redis.zadd(inFlight, 'NX', this.now(), memberOf(reservation));
  }

  /** Those that were never confirmed, and those whose time has passed. */
  async overdue(): Promise<Reservation[]> {
    const members = await this.redis.zrangebyscore(inFlight, '-inf', this.now());
    return members.map(unpair).map(([site, requestId]) => ({ site, requestId }));
  }

  release(reservation: Reservation): Promise<void> {
    return release(this.redis, inFlight, memberOf(reservation), 3);
  }

  /** For room that was never claimed. Its site may have left a waiting list for it, and so is made to come up again. */
  async abandon(reservation: Reservation): Promise<void> {
    const { site } = reservation;
    const { account } = await this.#watchOf(pair(site, (await this.redis.hget(holders, memberOf(reservation))) ?? ''));
    const { accounts, turns } = siteKeys(site);
    await this.redis.zadd(accounts, 'XX', 'LT', this.now(), account);
    await this.redis.zadd(turns, 'XX', 'LT', this.now(), site);
    await this.release(reservation);
  }

  /** Each with the account whose page has been due longest. */
  #withAccounts(sites: string[], now: number): Promise<Watch[]> {
    return Promise.all(
      sites.map(async (site) => {
        const first = ['ZRANGEBYSCORE', '-inf', now, 'LIMIT', 0, 1] as const;
        const [account] = await readTogether<Buffer[]>(this.redis, siteKeys(site).accounts, ...first);
        return { site, account: account?.toString() ?? '' };
      }),
    );
  }

  /** The lists hold no account's name, so that erasing one need not search them. */
  async #watchOf(entry: string): Promise<Watch> {
    const [site = '', holder] = entry.split(' ');
    const accounts = await this.redis.zrange(siteKeys(site).accounts, 0, '-1');
    return { site, account: accounts.find((account) => holderOf(account) === holder) ?? '' };
  }
}
