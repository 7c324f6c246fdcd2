// What `gotaltbot audit` knows of many pages at once.
import type { CheckResult, Finding } from '@gotalt/contracts';
import type { Counts, Level } from '../check/findings';

export interface FilePlace {
  path: string;
  line: number;
}

/** One fault, however many pages show it. */
export interface FileIssue {
  /** As the first of `pages` has it. */
  finding: Finding;
  pageCount: number;
  /** A few of them. */
  pages: FilePlace[];
}

/** One rule's issues at one severity. */
export interface RuleIssues {
  rule: string;
  level: Level;
  /** The true number, which may be more than the list holds. */
  total: number;
  issues: FileIssue[];
}

/** There may be too many issues to hold, so each report asks for those that it will show. */
export interface IssueList {
  counts: Counts;
  /** The gravest first, and then those on most pages. */
  top(limit: number): FileIssue[];
  /** In the same order, with up to `limit` for each rule. */
  byRule(limit: number): RuleIssues[];
}

/** A fault that is known on some pages and new on others is in both lists, each time with those pages. */
export interface BaselineChanges {
  added: IssueList;
  /** The baseline did not look for them. */
  newlyDetected: IssueList;
  known: IssueList;
  fixed: IssueList;
  pagesCompared: number;
  pagesAdded: number;
  /** In the baseline, and not audited now. */
  pagesGone: number;
  /** The baseline was made with another edition of the rules. */
  otherEdition: boolean;
}

export type SiteAudit = {
  /** Its pages have their totals, and none of their lists. */
  result: CheckResult;
} & ({ issues: IssueList; changes?: undefined } | { issues?: undefined; changes: BaselineChanges });

export function sizeOf({ counts }: IssueList): number {
  return counts.error + counts.warning + counts.review;
}
