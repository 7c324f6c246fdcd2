// The members that an issue has in its watch's sorted sets. Each follows from its record, and ends with its id.
import { MONITORING_LIMITS, type IssueRecord } from '@gotalt/contracts';
import { GRADES, gravestOf, isOpen, ISSUE_ID_LENGTH, pageCountOf } from '../issues/issue-record';
import { changeTimes } from '../issues/net-change';

export const RANK_PREFIX = { counted: 'c', dismissed: 'd' } as const;

/** The gravest first, and then those on most pages. */
export function ranksOf(id: string, record: IssueRecord | undefined): string[] {
  if (!record || !isOpen(record)) return [];
  const pagesWithout = String(MONITORING_LIMITS.pagesPerSite - pageCountOf(record)).padStart(6, '0');
  const prefix = record.dismissal ? RANK_PREFIX.dismissed : RANK_PREFIX.counted;
  return [`${prefix}${GRADES.indexOf(gravestOf(record))}${pagesWithout}${id}`];
}

export function changeEntriesOf(id: string, record: IssueRecord | undefined): string[] {
  return record && !record.dismissal ? changeTimes(record).map((time) => sortableTime(time) + id) : [];
}

export function sortableTime(time: number): string {
  return time.toString(36).padStart(9, '0');
}

export function timeIn(changeEntry: string): number {
  return parseInt(changeEntry.slice(0, -ISSUE_ID_LENGTH), 36);
}

export function idIn(member: string): string {
  return member.slice(-ISSUE_ID_LENGTH);
}
