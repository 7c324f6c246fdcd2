/** The model answered, but gave no verdict. */
const ANSWER_FAILURES = {
  refused: ['the model refused to judge the image', 'If that happens to harmless images, try another model.'],
  filtered: ['a content filter withheld the answer', "If that happens to harmless images, see the provider's filter."],
  cut: ['its answer was cut off at the token limit', 'Raise GOTALT_AI_MAX_TOKENS, or have the model think less.'],
  empty: ['its answer was empty', "See the server's log, and how it parses the model's thinking."],
  malformed: ['its answer was malformed', 'Use a server that holds the model to a JSON schema, or a stronger model.'],
} as const;

const API_FAILURES = {
  unreachable: ['its API could not be reached', 'Check GOTALT_AI_ENDPOINT, and that the server runs.'],
  timeout: ['it did not answer in time', 'Raise GOTALT_AI_TIMEOUT_MS, or give the model more capacity.'],
  busy: ['it is busy or rate-limited', "Raise the API's rate limit, or lower GOTALT_AI_CONCURRENCY."],
  'server-error': ['the server failed', "See the server's log."],
  quota: ['the quota is used up', "Add credit, or raise the account's spending limit."],
  unauthorized: ['access was denied', 'Check GOTALT_AI_API_KEY, and that it may use this model.'],
  'not-found': ['there is no such model or address', 'Check GOTALT_AI_MODEL, and GOTALT_AI_ENDPOINT with its /v1.'],
  redirected: ['redirects are not followed', 'Set GOTALT_AI_ENDPOINT to the final address.'],
  'not-chat': ['the reply was malformed, and no chat completion', 'Check GOTALT_AI_ENDPOINT, with its /v1.'],
  'no-vision': ['the model takes no images', 'Use a vision model. llama.cpp also needs its --mmproj file.'],
  'too-large': ['the request is too large for the model', 'Give the model a larger context or allowance of tokens.'],
  rejected: ['the request was rejected', "See the server's log."],
} as const;

const FAILURES = { ...ANSWER_FAILURES, ...API_FAILURES };

export type AiReason = keyof typeof FAILURES;

/** Always in our own words: an API's error text, and the text of fetch's errors, may quote the key. */
export interface AiFailure {
  reason: AiReason;
  /** For the reader of a result. */
  problem: string;
  /** For the operator. */
  advice: string;
}

export function aiFailure(reason: AiReason, httpStatus?: number): AiFailure {
  const [problem, advice] = FAILURES[reason];
  return { reason, problem: httpStatus ? `its API answered ${httpStatus} (${problem})` : problem, advice };
}

/** Whether the failure tells of the model, rather than of the way to it. */
export function isAboutAnswer({ reason }: AiFailure): boolean {
  return reason in ANSWER_FAILURES;
}
