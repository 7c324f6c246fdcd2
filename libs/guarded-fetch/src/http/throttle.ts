import type { Throttle } from '@gotalt/contracts';
import { SECOND_MS, siteOf } from '@gotalt/crawl-policy';
import { header, type AnswerHead } from './answer';

const MAX_UINT32 = 2 ** 32 - 1;

/** The three forms of RFC 9110 section 5.6.7. `Date.parse` alone would also take "1.5" for a date. */
const HTTP_DATES = [
  /^[a-z]{3}, \d\d? [a-z]{3} \d{4} \d\d:\d\d:\d\d (GMT|UTC|[+-]\d{4})$/i,
  /^[a-z]{6,9}, \d\d-[a-z]{3}-\d\d \d\d:\d\d:\d\d GMT$/i,
  /^[a-z]{3} [a-z]{3} [ \d]\d \d\d:\d\d:\d\d \d{4}$/i,
];

/** The site's request to slow down, if the answer is one: a 429, or a 503 with any Retry-After. */
export function throttleOf({ status, headers }: AnswerHead, url: URL): Throttle | undefined {
  const retryAfter = header(headers, 'retry-after');
  if (status !== 429 && (status !== 503 || retryAfter === undefined)) return undefined;
  return {
    site: siteOf(url),
    url: url.href,
    httpStatus: status,
    retryAfterSeconds: retryAfterSeconds(retryAfter ?? '', Date.now()),
  };
}

export function retryAfterSeconds(value: string, now: number): number {
  const text = value.trim();
  if (/^\d+$/.test(text)) return Math.min(Number(text), MAX_UINT32);
  if (!HTTP_DATES.some((form) => form.test(text))) return 0;

  // The last form names no zone, and means GMT.
  const seconds = Math.ceil((Date.parse(text.includes(',') ? text : `${text} GMT`) - now) / SECOND_MS);
  return seconds > 0 ? Math.min(seconds, MAX_UINT32) : 0;
}
