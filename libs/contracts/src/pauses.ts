/** What an operator can pause: the queue of one issuer, or all fetching. */
export const PAUSE_SCOPES = ['monitoring', 'research', 'all'] as const;

export type PauseScope = (typeof PAUSE_SCOPES)[number];

/** The `cause` of a request that an operator's pause kept from being sent. */
export const OPERATOR_PAUSE = 'operator-pause';

/** Of the note on a hold or a pause. */
export const MAX_NOTE_LENGTH = 1000;

export function isPauseScope(word: unknown): word is PauseScope {
  return PAUSE_SCOPES.some((scope) => scope === word);
}
