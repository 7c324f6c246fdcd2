import type { CheckResult, PageReport, TrackedFinding } from '@gotalt/contracts';
import { stableAddress } from '@gotalt/page-audit/fingerprint';
import type { Comparison } from './comparison';
import { pairEqual } from './matching';

export function findingsOf({ pages, images }: CheckResult): TrackedFinding[] {
  const inImages = images.flatMap(({ findings, url }) => findings.map((finding) => ({ finding, imageUrl: url })));
  // One file may be asked for in two sizes, and its fault is still one.
  const byFingerprint = new Map(inImages.map((tracked) => [tracked.finding.fingerprint, tracked]));
  return [
    ...pages.flatMap(({ findings }) => findings.map((finding) => ({ finding, imageUrl: '' }))),
    ...byFingerprint.values(),
  ];
}

/** All that a report holds to be on its page. No two have one fingerprint. */
export function knownFindings({ result, unconfirmedFindings }: PageReport): TrackedFinding[] {
  return [...(result ? findingsOf(result) : []), ...unconfirmedFindings];
}

/** Pairs the findings that are one fault of one image, whichever releases made their fingerprints. */
export function pairUp(
  known: TrackedFinding[],
  found: TrackedFinding[],
): { kept: Comparison['kept']; missing: TrackedFinding[]; unknown: TrackedFinding[] } {
  const all = { pairs: [], missing: known, unknown: found };
  const matching = pairEqual(
    pairEqual(all, ({ finding }) => finding?.fingerprint ?? ''),
    faultOfImage,
  );

  // An older recipe may have seen two images where there is one. The second is neither fixed nor still there.
  const present = new Set(found.map(faultOfImage));
  const missing = matching.missing.filter((tracked) => !present.has(faultOfImage(tracked)));
  return { kept: matching.pairs, missing, unknown: matching.unknown };
}

/** Only the start of a data: address is kept, but every recipe has hashed the whole of it in the same way. */
function faultOfImage({ finding, imageUrl }: TrackedFinding): string {
  const image = /^data:/i.test(imageUrl) ? finding?.fingerprint.replace(/^v\d+:/, '') : stableAddress(imageUrl);
  return JSON.stringify([finding?.rule, image]);
}
