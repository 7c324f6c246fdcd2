import { PageReport, type CheckResult, type PageImageMemory } from '@gotalt/contracts';
import { siteOf } from '@gotalt/crawl-policy';
import { summarise } from '@gotalt/report/monitoring';
import { comparisonOf, type Comparison } from './comparison';
import { findingsOf } from './findings';
import { compareHtml } from './html/compare-html';
import { compareImages, inImage, listsOtherImages, type Earlier } from './images/compare-images';
import { PageImages } from './images/page-images';
import { countSeen, memoryFrom, NO_MEMORY, remember } from './images/page-memory';
import { isTroubled } from './images/site-memory';
import { eitherStandsIn } from './unfamiliar';

/** Without a limit, a page whose lists are always cut would gather these for ever. */
const MAX_UNCONFIRMED = 1000;

export interface Compared {
  report: PageReport;
  /** Pairs each of the report's `knownFindings` that is not its own first sight with the last report's. */
  kept: Comparison['kept'];
}

/**
 * Compares a good check with the last. A finding is fixed only if this check would have seen it. The memory of images
 * that it returns is for the page's next check.
 */
export function makeReport(
  result: CheckResult,
  previous: PageReport | undefined,
  lastMemory?: PageImageMemory,
): Compared & { imageMemory: PageImageMemory } {
  const earlier = previous?.result && { ...previous, result: previous.result };
  const isComparable = earlier !== undefined && isSamePage(earlier.result, result);
  const memory = isComparable ? imagesKnown(earlier, lastMemory, result) : NO_MEMORY;
  const comparison = isComparable
    ? comparisonOf(compareHtml(earlier, result), compareImages(earlier, memory, result))
    : comparisonOf({ first: findingsOf(result) });

  const { kept, added, newlyDetected, fixed } = comparison;
  const unconfirmed = comparison.unconfirmed.slice(0, MAX_UNCONFIRMED);
  const inImages = [...findingsOf(result), ...unconfirmed].filter(inImage);
  const imageMemory = remember(memory, new PageImages(result), inImages);
  const report = {
    ...PageReport.create(),
    result: asStored(result, countSeen(imageMemory)),
    comparedWith: isComparable ? earlier.result.finishedAt : undefined,
    newFindings: added,
    fixedFindings: fixed,
    unconfirmedFindings: unconfirmed,
    newlyDetected: newlyDetected.length > 0 ? { findings: newlyDetected } : undefined,
  };
  return {
    report: { ...report, summary: summarise(report, earlier !== undefined) },
    kept: [...kept, ...unconfirmed.map((tracked) => ({ before: tracked, now: tracked }))],
    imageMemory,
  };
}

function imagesKnown(earlier: Earlier, memory: PageImageMemory | undefined, result: CheckResult): PageImageMemory {
  const known = memory ?? memoryFrom(earlier);
  return { ...known, whole: known.whole && !listsOtherImages(earlier.result, result) };
}

function asStored(result: CheckResult, imagesSeen: number): CheckResult {
  return {
    ...result,
    labels: {},
    // Findings that were cut to fit the message cannot stand in for the page.
    knowledge: result.truncated ? undefined : result.knowledge,
    pages: result.pages.map((page) => ({
      ...page,
      imageCandidates: [],
      totals: page.totals && { ...page.totals, imagesSeen: Math.min(imagesSeen, page.totals.imageCandidates) },
    })),
    images: result.images
      .filter((image) => !image.shared || isTroubled(image))
      .map((image) => ({ ...image, thumbnail: '', knowledge: undefined })),
  };
}

function isSamePage(earlier: CheckResult, result: CheckResult): boolean {
  const [[was], [is]] = [earlier.pages, result.pages];
  return placeOf(earlier) === placeOf(result) && !(was && is && eitherStandsIn(was, is));
}

/** A page that now redirects to a sign-in form or a parked domain has not had its findings fixed. */
function placeOf({ url, pages: [page] }: CheckResult): string {
  const final = new URL(page?.finalUrl || url);
  return siteOf(final) + final.pathname.replace(/\/$/, '');
}
