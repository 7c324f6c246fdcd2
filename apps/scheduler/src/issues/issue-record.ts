// An issue's life, as pages begin and cease to show it. Each step returns a new record.
import { hash } from 'node:crypto';
import {
  IssueCounts,
  IssueRecord,
  IssueSpan,
  type Opening,
  type Severity,
  type TrackedFinding,
} from '@gotalt/contracts';
import type { Watch } from '../page-ref';
import { timestamp } from '../time';

export const ISSUE_ID_LENGTH = 12;

/** More than a fault that comes and goes every week has in 13 months. */
const MAX_SPANS = 64;

export const GRADES = ['errors', 'warnings', 'reviews'] as const;

/** A severity, as the field of IssueCounts that counts it. */
export type Grade = (typeof GRADES)[number];

export const SEVERITY_OF: Record<Grade, Severity> = {
  errors: 'SEVERITY_ERROR',
  warnings: 'SEVERITY_WARNING',
  reviews: 'SEVERITY_REVIEW',
};

export function gradeOf({ finding }: TrackedFinding): Grade {
  return GRADES.find((grade) => SEVERITY_OF[grade] === finding?.severity) ?? 'reviews';
}

/** The id that an issue has unless it began under another fingerprint. `attempt` gives others, for when that is taken. */
export function issueIdOf({ site, account }: Watch, fingerprint: string, attempt = 0): string {
  return hash('sha256', JSON.stringify([site, account, fingerprint, attempt])).slice(0, ISSUE_ID_LENGTH);
}

export function isIssueId(text: string): boolean {
  return text.length === ISSUE_ID_LENGTH && /^[\da-f]+$/.test(text);
}

export function pageCountOf(record: IssueRecord | undefined): number {
  return GRADES.reduce((sum, grade) => sum + (record?.pages?.[grade] ?? 0), 0);
}

export function isOpen(record: IssueRecord | undefined): boolean {
  return pageCountOf(record) > 0;
}

/** The gravest that it has on any page or, once it is closed, the last that it had. */
export function gravestOf(record: IssueRecord): Grade {
  return GRADES.find((grade) => record.pages?.[grade]) ?? gradeOf(record);
}

export const openedAt = ({ openedAt: time = '' }: IssueSpan): number => Date.parse(time);
export const closedAt = ({ closedAt: time }: IssueSpan): number => (time ? Date.parse(time) : Infinity);

/** Without the last span of an imported issue whose pages have not come. */
export function spansOf(record: IssueRecord): IssueSpan[] {
  return isOpen(record) ? record.spans : record.spans.filter((span) => span.closedAt);
}

export function withPage(
  record: IssueRecord = IssueRecord.create(),
  tracked: TrackedFinding,
  opening: Opening,
  at: number,
): IssueRecord {
  const pages = counted(record, gradeOf(tracked), 1);
  const last = record.spans.at(-1);
  if (last && !last.closedAt) return { ...record, pages };
  const span = IssueSpan.create({ openedAt: timestamp(Math.max(at, last ? closedAt(last) : 0)), opening });
  return { ...record, ...tracked, pages, spans: [...record.spans, span].slice(-MAX_SPANS) };
}

/** For pages that arrive in no order of time, as in an import. */
export function seenSince(record: IssueRecord, at: number): IssueRecord {
  const [span, ...later] = record.spans;
  if (span?.opening !== 'OPENING_FOUND' || later.length > 0 || openedAt(span) <= at) return record;
  return { ...record, spans: [{ ...span, openedAt: timestamp(at) }] };
}

export function withoutPage(
  record: IssueRecord,
  grade: Grade,
  wasFixed: boolean,
  { url, at }: { url: string; at: number },
): IssueRecord {
  const last = record.spans.at(-1);
  if (!last) return record;
  const span = { ...last, fixedOn: last.fixedOn + Number(wasFixed), droppedOn: last.droppedOn + Number(!wasFixed) };
  const after = { ...record, pages: counted(record, grade, -1), spans: record.spans.with(-1, span) };
  if (isOpen(after)) return after;

  // A template that was mended is fixed even if its last page is gone, but not one whose pages were nearly all removed.
  const fixed = wasFixed || span.fixedOn >= span.droppedOn;
  return {
    ...after,
    finding: record.finding && { ...record.finding, severity: SEVERITY_OF[grade] },
    spans: record.spans.with(-1, { ...span, fixed, closedAt: timestamp(Math.max(at, openedAt(span))) }),
    hasThumbnail: false,
    lastPage: url,
  };
}

export function regraded(record: IssueRecord, from: Grade, to: Grade): IssueRecord {
  return { ...record, pages: counted({ ...record, pages: counted(record, from, -1) }, to, 1) };
}

/** Without the spans that had closed by then. Undefined if nothing is left of it. */
export function pruned(record: IssueRecord, until: number): IssueRecord | undefined {
  const spans = spansOf(record).filter((span) => closedAt(span) > until);
  return spans.length > 0 ? { ...record, spans } : undefined;
}

function counted({ pages = IssueCounts.create() }: IssueRecord, grade: Grade, change: number): IssueCounts {
  return { ...pages, [grade]: Math.max(0, pages[grade] + change) };
}
