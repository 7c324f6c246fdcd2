import type { Issue } from '@gotalt/contracts';
import { counted } from '@gotalt/wording';
import { levelOf } from '../../check/findings';
import { symbol } from '../../check/text/parts';
import { criteriaTag } from '../../criteria';
import { Lines, type TextOptions } from '../../text/lines';
import { groupIssues } from '../group-issues';
import { dismissalLine, elementOf, issueFacts, withoutImageData } from '../wording';

const INDENT = 4;
const EXAMPLE_PAGES = 3;

/** What it is and where it stands. */
export function addIssueBrief(lines: Lines, issue: Issue, { withSite = false } = {}): void {
  const { id, site, rule, severity, message, snippet, imageUrl, fixedAt } = issue;
  const level = levelOf(severity);
  const tags = [criteriaTag([issue]), withSite && site, `id ${id}`].filter(Boolean);
  lines.gap();
  lines.add(
    INDENT,
    [
      [level, level],
      [rule, 'strong'],
      [tags.map((tag) => `· ${tag}`).join(' '), 'faint'],
    ],
    symbol(fixedAt ? 'good' : level),
  );
  lines.add(INDENT, [message]);
  lines.add(INDENT, [[lines.clip(INDENT, elementOf(issue)), 'faint']]);
  if (snippet) lines.add(INDENT, [[withoutImageData(imageUrl), 'faint']]);
  lines.add(INDENT, [issueFacts(issue).join(', ')]);
}

/** Each with its pages, and after those that are alike, what to do. */
export function addIssues(lines: Lines, issues: Issue[]): void {
  for (const group of groupIssues(issues)) {
    for (const issue of group) {
      addIssueBrief(lines, issue);
      const pages = issue.pages.slice(0, EXAMPLE_PAGES);
      for (const url of pages) lines.add(INDENT + 2, [url]);
      addMore(lines, INDENT + 2, issue.pageCount - pages.length, 'page');
      lines.add(INDENT, [dismissalLine(issue)]);
    }
    const [{ advice }] = group;
    lines.add(INDENT + 2, [advice && group.length > 1 && `For these ${group.length}:`, advice], ['→', 'good']);
  }
}

export function addMore(lines: Lines, indent: number, rest: number, noun: string, where = ''): void {
  if (rest > 0) lines.add(indent, [[`… and ${counted(rest, `more ${noun}`)}${where}`, 'faint']]);
}

/** An issue that has just been dismissed or restored. */
export function dismissalText(issue: Issue, options: TextOptions): string {
  const lines = new Lines(options);
  lines.add(0, [
    issue.dismissal
      ? 'This issue is dismissed. It stays out of the totals, the trend and the changes until it is restored.'
      : 'This issue is counted again.',
  ]);
  addIssueBrief(lines, issue);
  lines.add(INDENT, [dismissalLine(issue)]);
  return lines.toString();
}
