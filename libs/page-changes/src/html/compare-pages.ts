import { CheckResult, PageReport, type PageResult } from '@gotalt/contracts';
import type { Comparison } from '../comparison';
import { compareHtml } from './compare-html';

/** Compares two audits of one page's HTML, as monitoring would, for a caller that keeps no reports. */
export function comparePages(before: PageResult, now: PageResult): Comparison {
  const resultOf = (page: PageResult): CheckResult => ({ ...CheckResult.create(), pages: [page] });
  return compareHtml({ ...PageReport.create(), result: resultOf(before) }, resultOf(now));
}
