import type { TrendWeek } from '@gotalt/contracts';
import { figure } from '@gotalt/wording';
import { dayOf, totalOf } from './wording';

export const TREND_NOTE =
  'Open issues at the end of each week, which begins on Monday in UTC. Adding or removing pages moves the number too.';

/** The columns of the trend's table, after the week. */
export const TREND_COLUMNS: Record<string, (week: TrendWeek) => number> = {
  Errors: ({ open }) => open?.errors ?? 0,
  Warnings: ({ open }) => open?.warnings ?? 0,
  'To review': ({ open }) => open?.reviews ?? 0,
  New: ({ newIssues }) => newIssues,
  Fixed: ({ fixedIssues }) => fixedIssues,
};

/** Where the open issues went, from the first week to now. */
export function trendLine([first, ...later]: TrendWeek[]): string {
  const last = later.at(-1);
  if (!first || !last) return 'This is the first week, so there is no trend yet.';
  const [before, now] = [totalOf(first.open), totalOf(last.open)];
  const then = `in the week of ${dayOf(first.weekOf)}`;
  if (now === before) return `Open issues stand at ${figure(now)}, as they did ${then}.`;
  return `Open issues are ${now < before ? 'down' : 'up'} to ${figure(now)}, from ${figure(before)} ${then}.`;
}
