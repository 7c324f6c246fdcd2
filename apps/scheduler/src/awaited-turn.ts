// A check has one site's turn. If a redirect leads elsewhere, the check ends there, and its page waits in the other
// site's queue to carry on in that site's turn. So no step needs two sites at once, and none can deadlock.
import type { CheckResult, PageState, Turn } from '@gotalt/contracts';
import { DAY_MS, MINUTE_MS, PROMISES } from '@gotalt/crawl-policy';

/** A page that has waited this long begins again at its own address, in case its place in the queue was lost. */
export const LONGEST_WAIT_MS = DAY_MS;

/** A robots.txt is kept for an hour from its first request. What is left of that must be enough for the page's check. */
const ROBOTS_REDIRECT_LIFE_MS = PROMISES.robots.keepMs - 15 * MINUTE_MS;

/** The turn that a page of `ownSite` must wait for after this result, if any. */
export function turnToAwait({ nextTurn, reason, throttle }: CheckResult, ownSite: string): Turn | undefined {
  // Its own site is not paused, and would be asked for the same redirect every six seconds.
  if (reason === 'throttled' && throttle?.site && throttle.site !== ownSite) return { site: throttle.site };
  return nextTurn;
}

/** False if the check has to begin again instead. */
export function canResume({ page, robots }: Turn, now: number): boolean {
  return page !== undefined && (!robots || now < Date.parse(robots.beganAt ?? '') + ROBOTS_REDIRECT_LIFE_MS);
}

/** The page as it would be without its wait: due since the wait began. */
export function withoutWait<State extends PageState>(state: State, dueAt: number): { state: State; dueAt: number } {
  const since = state.awaitedTurn?.since;
  return since
    ? { state: { ...state, awaitedTurn: undefined }, dueAt: Math.min(dueAt, Date.parse(since)) }
    : { state, dueAt };
}
