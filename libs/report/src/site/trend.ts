import type { TrendWeek } from '@gotalt/contracts';

/** The columns of the trend's table, after the week. */
export const TREND_COLUMNS: Record<string, (week: TrendWeek) => number> = {
  Errors: ({ open }) => open?.errors ?? 0,
  Warnings: ({ open }) => open?.warnings ?? 0,
  'To review': ({ open }) => open?.reviews ?? 0,
  New: ({ newIssues }) => newIssues,
  Fixed: ({ fixedIssues }) => fixedIssues,
};
