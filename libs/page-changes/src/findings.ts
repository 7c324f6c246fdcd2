import type { CheckResult, PageReport, TrackedFinding } from '@gotalt/contracts';

export function findingsOf({ pages, images }: CheckResult): TrackedFinding[] {
  return [
    ...pages.flatMap(({ findings }) => findings.map((finding) => ({ finding, imageUrl: '' }))),
    ...images.flatMap(({ findings, url }) => findings.map((finding) => ({ finding, imageUrl: url }))),
  ];
}

/** All that a report holds to be on its page. No two have one fingerprint. */
export function knownFindings({ result, unconfirmedFindings }: PageReport): TrackedFinding[] {
  return [...(result ? findingsOf(result) : []), ...unconfirmedFindings];
}

/** Pairs the findings that have one fingerprint. */
export function pairUp(
  known: TrackedFinding[],
  found: TrackedFinding[],
): { kept: { before: TrackedFinding; now: TrackedFinding }[]; missing: TrackedFinding[]; unknown: TrackedFinding[] } {
  const left = new Map(known.map((tracked) => [tracked.finding?.fingerprint, tracked]));
  const kept: { before: TrackedFinding; now: TrackedFinding }[] = [];
  const unknown: TrackedFinding[] = [];
  for (const now of found) {
    const before = left.get(now.finding?.fingerprint);
    if (before) kept.push({ before, now });
    else unknown.push(now);
    left.delete(now.finding?.fingerprint);
  }
  return { kept, missing: [...left.values()], unknown };
}
