import { DAY_MS } from '@gotalt/crawl-policy';

export const WEEK_MS = 7 * DAY_MS;

/** 1 January 1970 was a Thursday, and weeks begin on Monday. */
const FIRST_MONDAY = -3 * DAY_MS;

export function weekOf(time: number): number {
  return Math.floor((time - FIRST_MONDAY) / WEEK_MS);
}

export function startOfWeek(week: number): number {
  return FIRST_MONDAY + week * WEEK_MS;
}
