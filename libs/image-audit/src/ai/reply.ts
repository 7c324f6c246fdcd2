import type { AiFailure } from './failure';
import type { Opinion } from './prompt';

/** A failure that may pass. */
export interface Setback {
  kind: 'setback';
  failure: AiFailure;
  /** What the server asked for, or 0. */
  retryAfterMs: number;
}

/** The part of a request that a server objects to, and that can be put another way. */
export type Objection = 'limit-field' | 'limit-size' | 'schema';

/** What one request came to, sorted by what to do next. */
export type Reply =
  | { kind: 'opinion'; opinion: Opinion }
  | { kind: 'final'; failure: AiFailure }
  | { kind: 'objection'; failure: AiFailure; to: Objection }
  | Setback;
