// A watch's totals are sums over its pages and issues. Whatever changes one counts it out as it was, and in as it is.
import {
  IssueCounts,
  WeekChange,
  type IssueRecord,
  type MonitoredPage,
  type TrendWeek,
  type WatchTotals,
} from '@gotalt/contracts';
import { caveatNamed } from '@gotalt/report/caveats';
import { timestamp } from '../time';
import { closedAt, GRADES, gravestOf, isOpen, openedAt, spansOf } from './issue-record';
import { changeTimes, netChange } from './net-change';
import { startOfWeek, weekOf } from './weeks';

type Sign = 1 | -1;

/** Why a page's last check did not see it. Undefined if it did. */
export function unreadReason({ status, reason }: MonitoredPage): string | undefined {
  if (status === 'PAGE_STATUS_WAITING') return 'waiting';
  return status === 'PAGE_STATUS_CHECKED' && !caveatNamed(reason)?.unseen ? undefined : reason;
}

export function countPage(totals: WatchTotals, page: MonitoredPage, sign: Sign): void {
  totals.pages += sign;
  totals.images += sign * (page.images ?? 0);
  totals.imagesSeen += sign * (page.imagesSeen ?? 0);

  const reason = unreadReason(page);
  if (reason === undefined) return;
  const unread = new Map(Object.entries(totals.unread));
  unread.set(reason, (unread.get(reason) ?? 0) + sign);
  totals.unread = Object.fromEntries([...unread].filter(([, pages]) => pages > 0));
}

/** A dismissed issue counts for nothing in the past either, so that dismissing it does not look like a fix. */
export function countIssue(totals: WatchTotals, record: IssueRecord | undefined, sign: Sign): void {
  if (!record) return;
  if (record.hasThumbnail) totals.thumbnails += sign;
  if (record.dismissal) {
    if (isOpen(record)) totals.dismissed += sign;
    return;
  }

  const grade = gravestOf(record);
  if (isOpen(record)) (totals.open ??= IssueCounts.create())[grade] += sign;
  for (const span of spansOf(record)) {
    weekIn(totals, weekOf(openedAt(span)))[grade] += sign;
    if (span.closedAt) weekIn(totals, weekOf(closedAt(span)))[grade] -= sign;
  }
  for (const week of new Set(changeTimes(record).map(weekOf))) {
    const kind = netChange(record, startOfWeek(week) - 1, startOfWeek(week + 1) - 1)?.kind;
    if (kind === 'newIssues' || kind === 'fixedIssues') weekIn(totals, week)[kind] += sign;
  }
}

function weekIn({ weeks }: WatchTotals, week: number): WeekChange {
  const known = weeks.findLast((each) => each.week === week);
  if (known) return known;
  const fresh = WeekChange.create({ week });
  weeks.push(fresh);
  return fresh;
}

/** Oldest first. It is counted back from today's totals, so weeks that are no longer kept are not needed. */
export function trendOf(totals: WatchTotals, firstWeek: number, lastWeek: number): TrendWeek[] {
  const changes = new Map(totals.weeks.map((change) => [change.week, change]));
  const open = IssueCounts.create(totals.open);
  const trend: TrendWeek[] = [];
  for (let week = lastWeek; week >= firstWeek; week--) {
    const change = changes.get(week) ?? WeekChange.create();
    const { newIssues, fixedIssues } = change;
    trend.unshift({ weekOf: timestamp(startOfWeek(week)), open: { ...open }, newIssues, fixedIssues });
    for (const grade of GRADES) open[grade] -= change[grade];
  }
  return trend;
}
