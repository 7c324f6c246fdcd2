import { Finding, type TrackedFinding } from '@gotalt/contracts';
import { unpackTraits, type Traits } from '@gotalt/page-audit/traits';

/** A finding as one check saw it. */
export interface Sighting {
  tracked: TrackedFinding;
  finding: Finding;
  traits: Traits | undefined;
}

export function sightingOf(tracked: TrackedFinding): Sighting {
  const finding = tracked.finding ?? Finding.create();
  return { tracked, finding, traits: unpackTraits(finding) };
}
