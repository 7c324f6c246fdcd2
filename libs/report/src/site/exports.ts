// The forms that hold a whole list.
import { csvLine, type CsvCell } from '@gotalt/address-list/write-csv';
import type { Issue, SiteReport } from '@gotalt/contracts';
import { cut } from '@gotalt/wording';
import { levelOf } from '../check/findings';
import { plainText } from '../plain-text';
import { MAX_CELL_LENGTH, streamedJson, type Parts } from '../streamed';
import { withoutImageData } from './wording';

/** As the client's `listAllIssues` gives them. */
export type IssueParts = Parts<{ issues: Issue[] }>;

const COLUMNS: Record<string, (issue: Issue) => CsvCell> = {
  site: ({ site }) => site,
  // A spreadsheet would take an id such as 0123456e7890 for a number, and lose it.
  id: ({ id }) => (/^\d+(e\d+)?$/.test(id) ? `'${id}` : id),
  severity: ({ severity }) => levelOf(severity),
  rule: ({ rule }) => rule,
  page_count: ({ pageCount }) => pageCount,
  first_seen_at: ({ firstSeenAt }) => firstSeenAt,
  finding: ({ message }) => message,
  advice: ({ advice }) => advice,
  wcag: ({ wcag }) => wcag.join(' '),
  element: ({ snippet }) => snippet,
  selector: ({ selector }) => selector,
  image: ({ imageUrl }) => imageUrl,
  example_pages: ({ pages }) => pages.join(' '),
  dismissed_at: ({ dismissal }) => dismissal?.dismissedAt,
  dismissal_note: ({ dismissal }) => dismissal?.note,
  wcag_level: ({ level }) => level,
  related_wcag: ({ related }) => related?.wcag.join(' '),
};

function rowOf(issue: Issue): string {
  const cells = Object.values(COLUMNS).map((column) => column(issue));
  const readable = (text: string): string => cut(plainText(withoutImageData(text)), MAX_CELL_LENGTH);
  return csvLine(cells.map((cell) => (typeof cell === 'string' ? readable(cell) : cell)));
}

/** A header, and a row for each issue. */
export async function* issuesCsv(parts: IssueParts): AsyncGenerator<string> {
  yield csvLine(Object.keys(COLUMNS));
  for await (const { issues } of parts) yield issues.map(rowOf).join('');
}

/** The report, with every issue in place of its top ones. */
export function siteReportJson(report: SiteReport, parts: IssueParts): AsyncGenerator<string> {
  return streamedJson(report, 'issues', parts, ({ issues }) => issues);
}

export function issuePagesJson(id: string, parts: Parts<{ urls: string[] }>): AsyncGenerator<string> {
  return streamedJson({ id }, 'urls', parts, ({ urls }) => urls);
}
