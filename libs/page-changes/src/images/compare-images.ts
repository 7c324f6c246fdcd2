import type { CheckResult, PageReport, TrackedFinding } from '@gotalt/contracts';
import { stableAddress } from '@gotalt/page-audit/fingerprint';
import { comparisonOf, type Comparison } from '../comparison';
import { findingsOf, knownFindings, pairUp } from '../findings';

const inImage = ({ imageUrl }: TrackedFinding): boolean => imageUrl !== '';

/** Compares what was found in a page's images. */
export function compareImages(previous: PageReport, result: CheckResult): Comparison {
  const { kept, missing, unknown } = pairUp(
    knownFindings(previous).filter(inImage),
    findingsOf(result).filter(inImage),
  );
  const wouldHaveSeen = sightOf(result);
  return comparisonOf({
    kept,
    added: unknown,
    fixed: missing.filter(wouldHaveSeen),
    unconfirmed: missing.filter((tracked) => !wouldHaveSeen(tracked)),
  });
}

/** Whether a check would have reported a finding, had it still been there. */
function sightOf({ images, pages, truncated }: CheckResult): (tracked: TrackedFinding) => boolean {
  const { imageCandidates = [], totals, cutShort } = pages[0] ?? {};
  if (cutShort) return () => false;
  const onPage = new Set(imageCandidates.map(({ url }) => stableAddress(url)));
  // Candidates leave out data: images, but their total counts them.
  const inline = images.filter(({ url }) => url.startsWith('data:')).length;
  const knowsEveryImage = !truncated && imageCandidates.length + inline >= (totals?.imageCandidates ?? 0);

  return ({ imageUrl }) => {
    const address = stableAddress(imageUrl);
    const tried = images.filter(({ url }) => stableAddress(url) === address);
    // A message says why an image was not read, or not inspected.
    if (tried.length > 0) return tried.every(({ message }) => message === '');
    return knowsEveryImage && !onPage.has(address);
  };
}
