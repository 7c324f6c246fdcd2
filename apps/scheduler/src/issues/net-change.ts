import type { IssueRecord, IssueSpan } from '@gotalt/contracts';
import { closedAt, openedAt, spansOf } from './issue-record';

export interface NetChange {
  kind: 'newIssues' | 'fixedIssues' | 'newlyDetectedIssues';
  /** The issue's last span before `until`. */
  span: IssueSpan;
}

/** What happened to an issue after `since` and up to `until`, all told. */
export function netChange(record: IssueRecord, since: number, until: number): NetChange | undefined {
  const spans = spansOf(record).filter((each) => openedAt(each) <= until && closedAt(each) > since);
  const [first] = spans;
  const span = spans.at(-1);
  if (!first || !span) return undefined;

  const wasKnown = openedAt(first) <= since;
  // What we found without the site having added it was there before we looked.
  const wasThere = wasKnown || first.opening !== 'OPENING_NEW';
  if (closedAt(span) <= until) return wasThere && span.fixed ? { kind: 'fixedIssues', span } : undefined;
  if (!wasThere) return { kind: 'newIssues', span };
  return !wasKnown && first.opening === 'OPENING_NEWLY_DETECTED' ? { kind: 'newlyDetectedIssues', span } : undefined;
}

/** Oldest first. Two times have a net change between them only if they have one of these between them. */
export function changeTimes(record: IssueRecord): number[] {
  const times = spansOf(record).flatMap((span) => [
    ...(span.opening === 'OPENING_FOUND' ? [] : [openedAt(span)]),
    ...(span.fixed ? [closedAt(span)] : []),
  ]);
  return [...new Set(times)];
}
