import { siteToken } from '@gotalt/crawl-policy';
import type { Watch } from '../page-ref';

/** One hash tag, so that scripts stay atomic on Redis Cluster. */
const PREFIX = 'gotalt:{monitoring}';

function of({ site, account }: Watch): string {
  return `${siteToken(site)}:${encodeURIComponent(account)}`;
}

/**
 * Everything that is stored. Times are in milliseconds.
 *
 * A score in `turns` or `accounts` is a lower bound of the next start. Scripts that make a page due only lower it
 * (ZADD LT). When it has passed, claim-page.lua reads the site's lease, spacing and pause, and either starts a check
 * or raises the score. So the other scripts need not know the pacing, and a score that is too low costs one call.
 */
export const KEYS = {
  /** String: the version of this layout and of its values. */
  format: `${PREFIX}:format`,
  /** Sorted set: every known site, scored by a lower bound of its next start. */
  turns: `${PREFIX}:turns`,
  /** Sorted set: "<site> <request id>" of each lease, scored by when to follow it up. */
  leases: `${PREFIX}:leases`,
  /** Sorted set: sites, scored by when their pause ends. */
  pauses: `${PREFIX}:pauses`,
  /** Sorted set: "<site> <time of the answer, or its request id>" of the throttles that have been counted, scored by when. */
  throttles: `${PREFIX}:throttles`,
  /** Sorted set: "<site> <account>", scored by when the extra check was asked for. */
  extraChecks: `${PREFIX}:extra-checks`,
  /** Sorted set: every page's id, scored by when it is due. It is there to count the overdue ones. */
  allDue: `${PREFIX}:due`,
  /** List: MonitorEvents as JSON, until NATS has them. */
  outbox: `${PREFIX}:outbox`,

  /**
   * Hash: notBefore, throttles (in a row) and resumedAt, when it last took a page from `redirected`. While leased, also
   * requestId, account, pageId, claimedAt and again, and for a page from `redirected` its pageSite.
   */
  site: (site: string) => `${PREFIX}:site:${siteToken(site)}`,
  /** Sorted set: the accounts that monitor a site, scored by a lower bound of their next due page. */
  accounts: (site: string) => `${PREFIX}:accounts:${siteToken(site)}`,
  /** Sorted set: "<its site> <id> <account>" of each page that a redirect led to a site, scored by when. */
  redirected: (site: string) => `${PREFIX}:redirected:${siteToken(site)}`,
  /** Sorted set, in the order of its members: the entry of each of an account's pages. */
  index: (account: string) => `${PREFIX}:index:${encodeURIComponent(account)}`,

  /** Hash: a page's id to its PageState, in protobuf. */
  states: (watch: Watch) => `${PREFIX}:states:${of(watch)}`,
  /** Hash: a page's id to its PageReport, in protobuf and deflated. */
  reports: (watch: Watch) => `${PREFIX}:reports:${of(watch)}`,
  /** Sorted set: pages' ids, scored by when they are due. */
  due: (watch: Watch) => `${PREFIX}:due:${of(watch)}`,
} as const;

/** A member that names a site and something of its own. A site's name holds no space. */
export function pair(site: string, other: string): string {
  return `${site} ${other}`;
}

export function unpair(member: string): [site: string, other: string] {
  const space = member.indexOf(' ');
  return [member.slice(0, space), member.slice(space + 1)];
}
