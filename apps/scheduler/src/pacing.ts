import { isOurFault, wasDeferred, type CheckResult } from '@gotalt/contracts';
import { PROMISES } from '@gotalt/crawl-policy';
import type { Lease } from './lease';
import { pastTime } from './time';

/** With a margin, because our machines' clocks differ. */
export const SPACING_MS = PROMISES.monitoring.pageSpacingMs + 250;

/** The answer that we missed may have been a 429, so the site gets the pause that it would have been given. */
export const UNKNOWN_OUTCOME_WAIT_MS = PROMISES.monitoring.firstPauseMs;

/** The check broke off through a fault of ours, and nobody knows what the site was asked or what it answered. */
export function brokeOff(result: CheckResult): boolean {
  return isOurFault(result.reason) && !wasDeferred(result);
}

/** The earliest time of the site's next check, apart from any pause. */
export function nextStartAfter(result: CheckResult, lease: Lease, now: number): number {
  if (brokeOff(result)) return now + UNKNOWN_OUTCOME_WAIT_MS;
  // A site's own robots.txt is read once an hour. One that redirects may be asked for by every check that meets it.
  const onlyOwnRobots = result.pageSentAt === undefined && !lease.resumes && !result.nextTurn;
  if (result.status === 'CHECK_STATUS_BLOCKED' && onlyOwnRobots) return now;
  // A busy site sees a request some time after it was sent, but never after its own answer.
  // A connection that failed sent no request, but the site has seen it all the same.
  const seenAt = pastTime(result.pageAnsweredAt ?? result.pageSentAt ?? result.finishedAt, now);
  return Math.max(seenAt, lease.claimedAt) + SPACING_MS;
}

/** The site gave its page, or a redirect for it, without asking us to slow down. */
export function answeredUnthrottled({ status, nextTurn, pageSentAt, throttle }: CheckResult): boolean {
  return !throttle && (status === 'CHECK_STATUS_COMPLETED' || (nextTurn !== undefined && pageSentAt !== undefined));
}
