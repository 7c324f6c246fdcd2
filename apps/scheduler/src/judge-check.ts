// Whether a check saw its page, and if not, what it met.
import { PAGE_GONE, type CheckResult, type MonitoredPage, type PageReport, type PageState } from '@gotalt/contracts';
import { PROMISES, siteOf } from '@gotalt/crawl-policy';
import { doubt } from '@gotalt/page-changes';
import { caveatOf } from '@gotalt/report/caveats';

const NOT_FOUND_STATUSES = [404, 410];
const TRIES_UNTIL_GONE = 1 + PROMISES.monitoring.retryDelaysMs.length;

export type Verdict = Pick<MonitoredPage, 'status' | 'reason' | 'message' | 'robotsRule'>;

/** What later checks of the page are judged by. */
type Suspicions = Pick<PageState, 'timesNotFound' | 'unfamiliar'>;

export interface Judgement extends Suspicions {
  verdict: Verdict;
  /** It saw the page itself, and so gives a report. */
  isGood: boolean;
}

export function judgeCheck(
  { state, report }: { state: Suspicions; report: PageReport | undefined },
  result: CheckResult,
  endedAt: number,
): Judgement {
  const { status, reason, message, robotsRule, pages } = result;
  const [page] = pages;
  const unread = { isGood: false, timesNotFound: undefined, unfamiliar: state.unfamiliar };
  if (status === 'CHECK_STATUS_BLOCKED') {
    return { ...unread, verdict: { status: 'PAGE_STATUS_BLOCKED', reason, message, robotsRule } };
  }
  if (reason === 'http-error' && page && NOT_FOUND_STATUSES.includes(page.httpStatus)) {
    const timesNotFound = (state.timesNotFound ?? 0) + 1;
    if (timesNotFound < TRIES_UNTIL_GONE) return { ...unread, timesNotFound, verdict: failed(reason, message) };
    const gone = `The site answered ${page.httpStatus} at every try, so the page's findings no longer count.`;
    return { isGood: false, timesNotFound, unfamiliar: undefined, verdict: failed(PAGE_GONE, gone) };
  }
  if (status !== 'CHECK_STATUS_COMPLETED' || !page) return { ...unread, verdict: failed(reason, message) };

  const lastGood = report?.result?.pages[0];
  const unfamiliar = caveatOf(page)?.unseen
    ? state.unfamiliar
    : lastGood && doubt(lastGood, page, state.unfamiliar, endedAt);
  const caveat = caveatOf({ ...page, unfamiliar: unfamiliar !== undefined });
  const offSite = `It redirects to another site, so the findings are about ${siteOf(page.finalUrl)}.`;
  const verdict: Verdict = {
    status: caveat?.refused ? 'PAGE_STATUS_FAILED' : 'PAGE_STATUS_CHECKED',
    reason: caveat?.reason ?? '',
    message: caveat ? (caveat.unseen ?? offSite) : '',
    robotsRule: undefined,
  };
  return { verdict, isGood: !caveat?.unseen, timesNotFound: undefined, unfamiliar };
}

function failed(reason: string, message: string): Verdict {
  return { status: 'PAGE_STATUS_FAILED', reason, message, robotsRule: undefined };
}
