import { PageReport, type CheckResult } from '@gotalt/contracts';
import { siteOf } from '@gotalt/crawl-policy';
import { summarise } from '@gotalt/report/monitoring';
import { comparisonOf, type Comparison } from './comparison';
import { findingsOf } from './findings';
import { compareHtml } from './html/compare-html';
import { compareImages } from './images/compare-images';

/** Without a limit, a page whose lists are always cut would gather these for ever. */
const MAX_UNCONFIRMED = 1000;

export interface Compared {
  report: PageReport;
  /** Pairs each of the report's `knownFindings` that is not its own first sight with the last report's. */
  kept: Comparison['kept'];
}

/** Compares a good check with the last. A finding is fixed only if this check would have seen it. */
export function makeReport(result: CheckResult, previous: PageReport | undefined): Compared {
  const earlier = previous?.result;
  const isComparable = previous !== undefined && earlier !== undefined && placeOf(earlier) === placeOf(result);
  const comparison = isComparable
    ? comparisonOf(compareHtml({ ...previous, result: earlier }, result), compareImages(previous, result))
    : comparisonOf({ first: findingsOf(result) });

  const { kept, added, newlyDetected, fixed } = comparison;
  const unconfirmed = comparison.unconfirmed.slice(0, MAX_UNCONFIRMED);
  const report = {
    ...PageReport.create(),
    result: withoutBulk(result),
    comparedWith: isComparable ? earlier.finishedAt : undefined,
    newFindings: added,
    fixedFindings: fixed,
    unconfirmedFindings: unconfirmed,
    newlyDetected: newlyDetected.length > 0 ? { findings: newlyDetected } : undefined,
  };
  return {
    report: { ...report, summary: summarise(report, earlier !== undefined) },
    kept: [...kept, ...unconfirmed.map((tracked) => ({ before: tracked, now: tracked }))],
  };
}

function withoutBulk(result: CheckResult): CheckResult {
  return {
    ...result,
    labels: {},
    pages: result.pages.map((page) => ({ ...page, imageCandidates: [] })),
    images: result.images.map((image) => ({ ...image, thumbnail: '' })),
  };
}

/** A page that now redirects to a sign-in form or a parked domain has not had its findings fixed. */
function placeOf({ url, pages: [page] }: CheckResult): string {
  const final = new URL(page?.finalUrl || url);
  return siteOf(final) + final.pathname.replace(/\/$/, '');
}
