// Everything that is stored. Times are in milliseconds, and records are protobuf.
//
// All of a site's keys have one of the hash tags in shards.ts, so no script sees two shards. A sorted set "in order"
// has equal scores, and is read by ranges of its members.
//
// A score in `turns` or `accounts` is a lower bound of the next start. Whatever makes a page due only lowers it (ZADD
// LT). When it has passed, claim-page.lua reads the site's lease, spacing and pause, and either starts a check or
// raises the score. So nothing else need know the pacing, and a score that is too low costs one call. Only
// set-aside.lua raises one further, for a site that has a place in `waiting`.
import { siteToken } from '@gotalt/crawl-policy';
import { LRUCache } from 'lru-cache';
import { accountHash, type Watch } from '../page-ref';
import { shardOf, SHARDS, type Shard } from './shards';

export const GLOBAL_KEYS = {
  /** String: the version of this layout and of its values. Every release looks for it here. */
  format: 'gotalt:{monitoring}:format',
  /**
   * Sorted set: "<site> <request id>" of each lease, scored by when to follow it up. It caps the checks in flight. An
   * entry is made before its lease and removed after it, and one that is lost is made again by the next claim.
   */
  inFlight: 'gotalt:{monitoring}:in-flight',
  /** Hash: a member of `inFlight` to its two holders, as reserve.lua names them. */
  holders: 'gotalt:{monitoring}:holders',
  /** Hash: a holder to how many checks it has in flight. */
  held: 'gotalt:{monitoring}:held',
  /** Sorted set, in order: "<holder> <entry>" of each site that waits for that holder to have room. */
  waiting: 'gotalt:{monitoring}:waiting',
  /** Hash: each holder that has sites waiting, to the entry that was served last. */
  cursors: 'gotalt:{monitoring}:cursors',
  /** String, while data of an older format is left: when its upgrade began. */
  upgradeBegan: 'gotalt:{monitoring}:upgrade',
  /** String, which expires: the replica that is upgrading. */
  upgradeLock: 'gotalt:{monitoring}:upgrade-lock',
  /** Hash, which expires: how far each stream has been searched for the messages of an account that is being erased. */
  erasure: (account: string) => `gotalt:{monitoring}:erasure:${accountHash(account)}`,
} as const;

const SHARD_KEYS = {
  /** Sorted set: every known site, scored by a lower bound of its next start. */
  turns: 'turns',
  /** Sorted set: sites, scored by when their pause ends. */
  pauses: 'pauses',
  /** Sorted set: "<site> <time of the answer, or its request id>" of the throttles that have been counted, scored by when. */
  throttles: 'throttles',
  /** Sorted set: "<site> <hash of the account>", scored by when the extra check was asked for. */
  extraChecks: 'extra-checks',
  /** Sorted set: every page's id, scored by when it is due. It is there to count the overdue ones. */
  allDue: 'due',
  /** Sorted set: "<site> <account>" of every watch, scored by when its digest and its pruning are due. */
  upkeep: 'upkeep',
  /** List: MonitorEvents as JSON, until NATS has them. */
  outbox: 'outbox',
  /** String, which nothing removes: without it, the shard's data has been lost. */
  mark: 'mark',
} as const;

/** An account has these in each shard where it has a site. */
const ACCOUNT_KEYS = {
  /** Sorted set, in order: the entry of each of its pages. */
  index: 'index',
  /** Sorted set, in order: its sites. */
  sites: 'sites',
} as const;

const SITE_KEYS = {
  /**
   * Hash: notBefore, throttles (in a row) and resumedAt, when it last took a page from `redirected`. While leased, also
   * requestId, account, pageId and claimedAt, and for a page from `redirected` its pageSite.
   */
  pacing: 'site',
  /** Sorted set: the accounts that have pages here, scored by a lower bound of their next due page. */
  accounts: 'accounts',
  /** Sorted set: "<its site> <id> <account>" of each page that a redirect led here, scored by when. */
  redirected: 'redirected',
} as const;

/** What a watch's checks have found. */
const FINDINGS_KEYS = {
  /** Hash: a page's id to its PageReport, deflated. */
  reports: 'reports',
  /** Hash: an issue's id to its IssueRecord. The other keys here follow from these records and the reports. */
  issues: 'issues',
  /** Hash: a fingerprint to its issue's id, unless that is the one made from it. */
  aliases: 'aliases',
  /** Hash: an open issue's id to its thumbnail. */
  thumbnails: 'thumbnails',
  /** Sorted set, in order: the rank of each open issue, which ends with its id. */
  ranking: 'ranking',
  /** Sorted set, in order: "<issue's id><page's id>" for each page that shows an issue. */
  sightings: 'sightings',
  /** Sorted set, in order: "<time><issue's id>" for each time that an issue was new, newly detected or fixed. */
  changes: 'changes',
  /** Sorted set: the issues that have been closed, now or before, scored by the first such time. */
  closed: 'closed',
} as const;

const WATCH_KEYS = {
  /**
   * Hash: revision, its WatchRecord as record, its WatchTotals as totals and its SiteImageMemory as images. If an extra
   * check was asked for while one of its pages was leased, also again: "<request id> <due time>".
   */
  watch: 'watch',
  /** Hash: a page's id to its PageState. */
  states: 'states',
  /** Sorted set: pages' ids, scored by when they are due. */
  due: 'due',
  /** Sorted set, in order: "<reason> <id>" of each page whose last check did not see it. */
  unread: 'unread',
  /** Set: the ids of the pages that a sitemap has listed. */
  listed: 'listed',
  /** Sorted set: the ids of pages that the account has removed, scored by when. */
  removed: 'removed',
  ...FINDINGS_KEYS,
} as const;

type Names = Record<string, string>;
type KeysOf<Table extends Names> = Record<keyof Table, string>;

export type WatchKeys = KeysOf<typeof SHARD_KEYS & typeof ACCOUNT_KEYS & typeof SITE_KEYS & typeof WATCH_KEYS>;
export type WatchKey = keyof WatchKeys;

export const OF_FINDINGS = Object.keys(FINDINGS_KEYS) as WatchKey[];
export const OF_WATCH = Object.keys(WATCH_KEYS) as WatchKey[];

const keyIn = (shard: Shard, name: string, owner = ''): string => `gotalt:{${shard}}:${name}${owner && `:${owner}`}`;

function keysIn<Table extends Names>(shard: Shard, table: Table, owner?: string): KeysOf<Table> {
  const keys: Names = {};
  for (const [key, name] of Object.entries(table)) keys[key] = keyIn(shard, name, owner);
  return keys as KeysOf<Table>;
}

type SiteKeys = KeysOf<typeof SHARD_KEYS & typeof SITE_KEYS>;

// A check asks for its keys a dozen times, and making them costs as much as the commands that use them.
const recentSites = new LRUCache<string, SiteKeys>({
  max: 2000,
  memoMethod(site) {
    const shard = shardOf(site);
    return { ...keysIn(shard, SHARD_KEYS), ...keysIn(shard, SITE_KEYS, siteToken(site)) };
  },
});
const recentWatches = new LRUCache<string, WatchKeys>({
  max: 2000,
  memoMethod(watch) {
    const [site, account] = unpair(watch);
    const [shard, name] = [shardOf(site), encodeURIComponent(account)];
    return {
      ...siteKeys(site),
      ...keysIn(shard, ACCOUNT_KEYS, name),
      ...keysIn(shard, WATCH_KEYS, `${siteToken(site)}:${name}`),
    };
  },
});

export function siteKeys(site: string): Readonly<SiteKeys> {
  return recentSites.memo(site);
}

export function watchKeys({ site, account }: Watch): Readonly<WatchKeys> {
  return recentWatches.memo(pair(site, account));
}

export function inEveryShard(key: keyof typeof SHARD_KEYS): string[] {
  return SHARDS.map((shard) => keyIn(shard, SHARD_KEYS[key]));
}

export function accountKeys(account: string, key: keyof typeof ACCOUNT_KEYS): string[] {
  return SHARDS.map((shard) => keyIn(shard, ACCOUNT_KEYS[key], encodeURIComponent(account)));
}

/** A member that names a site and something of its own. A site's name holds no space. */
export function pair(site: string, other: string): string {
  return `${site} ${other}`;
}

export function unpair(member: string): [site: string, other: string] {
  const space = member.indexOf(' ');
  return [member.slice(0, space), member.slice(space + 1)];
}

/** The bounds of ZRANGEBYLEX for the members that begin with a prefix, and come after one of them. */
export function withPrefix(prefix: string, after = ''): [from: string, to: string] {
  return [after === '' ? `[${prefix}` : `(${after}`, `(${prefix}\x7f`];
}
