import type { IssueChanges } from '@gotalt/contracts';
import { figure } from '@gotalt/wording';
import { Lines, type TextOptions } from '../../text/lines';
import { changeLists, changesLine, minuteOf } from '../wording';
import { addIssueBrief, addMore } from './issue';

/** Of each list. */
export const CHANGES_IN_TEXT = 50;

export function addChanges(lines: Lines, changes: IssueChanges, limit: number, { withSite = false } = {}): void {
  lines.add(2, [changesLine(changes)]);
  for (const { title, tone, total, issues, meaning } of changeLists(changes)) {
    const shown = issues.slice(0, limit);
    lines.gap();
    lines.add(2, [[`${title}: ${figure(total)}`, tone]]);
    lines.add(2, [meaning]);
    for (const issue of shown) addIssueBrief(lines, issue, { withSite });
    lines.gap();
    addMore(lines, 4, total - shown.length, 'issue');
  }
}

/** Of any number of sites. */
export function changesText(changes: IssueChanges, options: TextOptions): string {
  const lines = new Lines(options);
  lines.heading('What changed');
  addChanges(lines, changes, CHANGES_IN_TEXT, { withSite: true });
  return lines.toString().trimEnd();
}

/** Empty unless the changes begin later than was asked. */
export function historyNote({ since }: IssueChanges, askedMs: number): string {
  return Date.parse(since) > askedMs ? `History is kept only from ${minuteOf(since)}, so the changes begin there.` : '';
}
