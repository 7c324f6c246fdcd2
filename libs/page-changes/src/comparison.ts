import type { TrackedFinding } from '@gotalt/contracts';

/**
 * A good check's findings against those known before. Each finding of the check is in exactly one of `kept`, `added`,
 * `newlyDetected` and `first`, and each earlier one in at most one of `kept`, `fixed` and `unconfirmed`. An earlier one
 * that is in none has left without being fixed, as when its rule was withdrawn.
 */
export interface Comparison {
  /** The same fault then and now, even if its fingerprint has changed. */
  kept: { before: TrackedFinding; now: TrackedFinding }[];
  /** The site added them. */
  added: TrackedFinding[];
  /** They may have been there before, unseen. */
  newlyDetected: TrackedFinding[];
  /** There was nothing to compare them with. */
  first: TrackedFinding[];
  fixed: TrackedFinding[];
  /** Neither seen nor ruled out, so they are carried on. */
  unconfirmed: TrackedFinding[];
}

export function comparisonOf(...parts: Partial<Comparison>[]): Comparison {
  return {
    kept: parts.flatMap(({ kept = [] }) => kept),
    added: parts.flatMap(({ added = [] }) => added),
    newlyDetected: parts.flatMap(({ newlyDetected = [] }) => newlyDetected),
    first: parts.flatMap(({ first = [] }) => first),
    fixed: parts.flatMap(({ fixed = [] }) => fixed),
    unconfirmed: parts.flatMap(({ unconfirmed = [] }) => unconfirmed),
  };
}
