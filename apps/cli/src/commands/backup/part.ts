import type { Progress } from '../../progress';
import type { Rereadable } from '../../rereadable';

/** In the order of a restore. Holds come first, so that no work that is restored can reach a held site. */
export const PART_NAMES = ['holds', 'monitoring', 'campaigns'] as const;

export type PartName = (typeof PART_NAMES)[number];

export interface Restored {
  restored: number;
  /** Those that existed, and were left as they were. */
  kept: number;
  /** What the operator should know, each safe for a terminal. */
  notes: string[];
}

/** One kind of data, which is one file of a backup. */
export interface Part {
  /** What its count counts. */
  noun: string;
  /** The share of its count that may go between two backups without a word, where that is more than usual. */
  usualLoss?: number;
  /** Hands its lines to `write`, and answers with its count. */
  save(write: (lines: AsyncIterable<string> | string[]) => Promise<void>, progress: Progress): Promise<number>;
  /** Changes nothing, and throws unless the whole file can be restored. */
  check(file: Rereadable): Promise<unknown>;
  restore(file: Rereadable, options: { resumeCampaigns?: boolean }): Promise<Restored>;
}
