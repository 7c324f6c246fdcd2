// An error's text is only matched against, and never passed on.
import { SECOND_MS } from '@gotalt/crawl-policy';
import { aiFailure, type AiReason } from './failure';
import type { Objection, Reply } from './reply';

// OpenAI answers 429 both to a passing rate limit and to an empty account. Only the error's type or code tells which.
const QUOTA = /insufficient_quota|credit_balance_exhausted|(spend|usage)_limit_exceeded|billing_hard_limit/;
const FILTER = /content_filter|content_policy_violation/;
// llama.cpp says this with status 500.
const NO_VISION = /image input is not supported|not a multimodal model|image_url is only supported|not support image/i;
const TOO_LARGE = /too large|context[ _](length|size|window)|max_model_len|less than or equal/i;

const STATUS_REASONS: Partial<Record<number, AiReason>> = {
  401: 'unauthorized',
  402: 'quota',
  403: 'unauthorized',
  404: 'not-found',
  405: 'not-found',
  408: 'server-error',
  413: 'too-large',
  429: 'busy',
  501: 'rejected',
  503: 'busy',
  505: 'rejected',
  529: 'busy',
};

export function readError(status: number, headers: Headers, text: string): Reply {
  const reason = reasonOf(status, text);
  const failure = aiFailure(reason, status);
  if (reason === 'busy' || reason === 'server-error') {
    return { kind: 'setback', failure, retryAfterMs: retryAfterMs(headers) };
  }
  const to = objectionIn(reason, text);
  return to ? { kind: 'objection', failure, to } : { kind: 'final', failure };
}

function reasonOf(status: number, text: string): AiReason {
  if (status < 400) return 'redirected';
  if (QUOTA.test(text)) return 'quota';
  if (FILTER.test(text)) return 'filtered';
  if (NO_VISION.test(text)) return 'no-vision';
  if (status < 500 && TOO_LARGE.test(text)) return 'too-large';
  return STATUS_REASONS[status] ?? (status < 500 ? 'rejected' : 'server-error');
}

function objectionIn(reason: AiReason, text: string): Objection | undefined {
  // vLLM counts the limit against the context, and OpenAI against the tokens of a minute.
  if (reason === 'too-large') return /token/i.test(text) ? 'limit-size' : undefined;
  if (reason !== 'rejected') return undefined;
  if (/max_(completion_)?tokens/.test(text)) return 'limit-field';
  return /response_format|json_schema/.test(text) ? 'schema' : undefined;
}

/** Seconds or a date, as in RFC 9110 section 10.2.3, unless the finer `retry-after-ms` is there. */
function retryAfterMs(headers: Headers): number {
  const value = headers.get('retry-after') ?? '';
  const standard = Number.isNaN(Number(value)) ? Date.parse(value) - Date.now() : Number(value) * SECOND_MS;
  return [Number(headers.get('retry-after-ms')), standard].find((ms) => ms > 0) ?? 0;
}
