// What a check does to its page: the status that it gives, and when the next check is due.
import {
  isOurFault,
  MonitoredPage,
  OPERATOR_PAUSE,
  PAGE_GONE,
  PageState,
  type CheckResult,
  type PageReport,
} from '@gotalt/contracts';
import { DAY_MS, PROMISES, siteOf } from '@gotalt/crawl-policy';
import { makeReport, type Compared } from '@gotalt/page-changes';
import { countReport } from '@gotalt/report/monitoring';
import { LONGEST_WAIT_MS, turnToAwait, withoutWait } from './awaited-turn';
import { judgeCheck, type Verdict } from './judge-check';
import { brokeOff, UNKNOWN_OUTCOME_WAIT_MS } from './pacing';
import { timestamp } from './time';

const { intervalMs, retryDelaysMs, blockedRetryMs } = PROMISES.monitoring;

/** A stored state always has its page. */
export type StoredState = PageState & { page: MonitoredPage };

export interface PageChange {
  state: StoredState;
  dueAt: number;
  /** Only from a good check. Otherwise the last good report stays. */
  report?: PageReport;
  /** With a report: its findings that the last one had too. */
  kept?: Compared['kept'];
}

export function firstState(url: URL, schemeAssumed: boolean, now: number): StoredState {
  const addedAt = timestamp(now);
  const page = MonitoredPage.create({ url: url.href, site: siteOf(url), status: 'PAGE_STATUS_WAITING', addedAt });
  return { page, schemeAssumed, weeklyCheckAt: addedAt, retriesUsed: 0, ourFaults: 0 };
}

/** As the customer gave it, so that a check falls back to http exactly when a person's would. */
export function addressToCheck({ page, schemeAssumed }: StoredState): string {
  return schemeAssumed ? page.url.replace(/^https?:\/\//, '') : page.url;
}

/** With the scheme that the check used, if the customer gave none. */
function addressAsAsked(state: StoredState, { url }: CheckResult): string {
  return state.schemeAssumed
    ? `${url.startsWith('http:') ? 'http' : 'https'}://${addressToCheck(state)}`
    : state.page.url;
}

export function afterCheck(
  before: { state: StoredState; report: PageReport | undefined },
  result: CheckResult,
  endedAt: number,
): PageChange {
  const state = { ...before.state, awaitedTurn: undefined };
  const turn = turnToAwait(result, state.page.site);
  if (turn) {
    const page = { ...state.page, url: addressAsAsked(state, result) };
    const awaitedTurn = { turn, since: timestamp(endedAt) };
    return { state: { ...state, page, awaitedTurn }, dueAt: endedAt + LONGEST_WAIT_MS };
  }
  if (brokeOff(result)) {
    // A page that breaks our checker every time must not cost its site a request every five minutes for ever.
    const waitMs = Math.min(UNKNOWN_OUTCOME_WAIT_MS * 2 ** state.ourFaults, DAY_MS);
    return { state: { ...state, ourFaults: state.ourFaults + 1 }, dueAt: endedAt + waitMs };
  }
  // It goes behind the site's other pages, which one that is always throttled would otherwise keep waiting for ever.
  if (isOurFault(result.reason) || result.reason === 'throttled') return { state, dueAt: endedAt };
  // An operator's pause must not cost the page its images for a week.
  if (result.images.some(({ cause }) => cause === OPERATOR_PAUSE)) return { state, dueAt: endedAt };

  const { verdict, isGood, ...suspicions } = judgeCheck(before, result, endedAt);
  const isGone = verdict.reason === PAGE_GONE;
  const compared = isGood ? makeReport(result, before.report, state.imageMemory) : undefined;
  const { report, kept, imageMemory = isGone ? undefined : state.imageMemory } = compared ?? {};
  const lastCheckAt = timestamp(endedAt);
  const page: MonitoredPage = {
    ...state.page,
    ...verdict,
    ...(report && { reportAt: lastCheckAt, ...figuresOf(report) }),
    ...(isGone && { reportAt: undefined, ...figuresOf(undefined) }),
    lastCheckAt,
    newFindings: report?.newFindings.length ?? 0,
    fixedFindings: report?.fixedFindings.length ?? 0,
  };
  if (result.pageSentAt !== undefined) page.url = addressAsAsked(state, result);

  const { dueAt, weeklyAt, retriesUsed } = cadence(state, verdict, endedAt);
  const hasKnowledge = report ? report.result?.knowledge && true : state.hasKnowledge;
  const next = { page, imageMemory, hasKnowledge, weeklyCheckAt: timestamp(weeklyAt), retriesUsed, ourFaults: 0 };
  return { state: { ...state, ...suspicions, ...next }, dueAt, report, kept };
}

function figuresOf(
  report: PageReport | undefined,
): Pick<MonitoredPage, 'errors' | 'warnings' | 'reviews' | 'images' | 'imagesSeen'> {
  const {
    error = 0,
    warning = 0,
    review = 0,
  } = report?.result ? countReport({ ...report, result: report.result }) : {};
  const totals = report?.result?.pages[0]?.totals;
  return {
    errors: error,
    warnings: warning,
    reviews: review,
    images: totals?.imageCandidates,
    imagesSeen: totals?.imagesSeen,
  };
}

function cadence(
  state: StoredState,
  { status, reason }: Verdict,
  endedAt: number,
): { dueAt: number; weeklyAt: number; retriesUsed: number } {
  // Its week begins anew with the first check that is let through.
  if (status === 'PAGE_STATUS_BLOCKED') return { dueAt: endedAt + blockedRetryMs, weeklyAt: endedAt, retriesUsed: 0 };

  // A week counts from the check and not from when it was due, so that a late check is not soon followed by another.
  const plannedAt = Date.parse(state.weeklyCheckAt ?? '');
  const [weeklyAt, retriesUsed] = plannedAt > endedAt ? [plannedAt, state.retriesUsed] : [endedAt + intervalMs, 0];
  if (status === 'PAGE_STATUS_CHECKED' || reason === PAGE_GONE) return { dueAt: weeklyAt, weeklyAt, retriesUsed: 0 };

  const delayMs = retryDelaysMs[retriesUsed];
  if (delayMs === undefined) return { dueAt: weeklyAt, weeklyAt, retriesUsed };
  return { dueAt: Math.min(endedAt + delayMs, weeklyAt), weeklyAt, retriesUsed: retriesUsed + 1 };
}

/** The site that a page's next request goes to. */
export function siteAskedNext({ page, awaitedTurn }: StoredState): string {
  return awaitedTurn?.turn?.site ?? page.site;
}

/** The page as its account sees it, given the pause of the site that it asks next. It is paused only if that delays it. */
export function pageView(stored: StoredState, storedDueAt: number, pausedUntil: number | undefined): MonitoredPage {
  const { page } = stored;
  const { dueAt } = withoutWait(stored, storedDueAt);
  if (pausedUntil === undefined || dueAt >= pausedUntil) return { ...page, nextCheckAt: timestamp(dueAt) };
  const site = siteAskedNext(stored);
  return {
    ...page,
    status: 'PAGE_STATUS_PAUSED',
    reason: 'throttled',
    message:
      site === page.site
        ? `${site} asked GotAltBot to slow down, so its checks wait.`
        : `A redirect leads to ${site}, which asked GotAltBot to slow down, so this check waits.`,
    robotsRule: undefined,
    nextCheckAt: timestamp(pausedUntil),
    pausedUntil: timestamp(pausedUntil),
  };
}
