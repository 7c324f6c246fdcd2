import { crc32 } from 'node:zlib';
import { Validator } from '@gotalt/contracts';
import { DAY_MS, SECOND_MS } from '@gotalt/crawl-policy';
import { header, headerList, type Headers } from './answer';

/** A server that says "not modified" of everything can hide a change for no longer than this. */
const TRUSTED_MS = 8 * 7 * DAY_MS;

/** It is stored and sent again, so it must be short, and unable to end its header line. */
const FIT_TO_SEND = /^[ -~]{1,128}$/;

/** What an answer offers for the next request, if anything. */
export function validatorOf(headers: Headers, url: URL): Validator | undefined {
  if (headerList(headers, 'cache-control').includes('no-store')) return undefined;
  const [etag = '', lastModified = ''] = [header(headers, 'etag'), header(headers, 'last-modified')];
  const common = { address: crc32(url.href), readAt: new Date().toISOString() };
  if (FIT_TO_SEND.test(etag)) return Validator.create({ ...common, etag });
  // RFC 9110 section 8.8.2.2: within the same second, the file could change again and keep its date.
  const isSettled = Date.parse(header(headers, 'date') ?? common.readAt) - Date.parse(lastModified) >= SECOND_MS;
  return isSettled && FIT_TO_SEND.test(lastModified) ? Validator.create({ ...common, lastModified }) : undefined;
}

/** The header that makes a request conditional, if the validator is good for this address. */
export function conditionFor(validator: Validator | undefined, url: URL): Record<string, string> | undefined {
  if (validator?.address !== crc32(url.href)) return undefined;
  const { etag, lastModified, readAt = '' } = validator;
  const isTrusted = Date.now() - Date.parse(readAt) < TRUSTED_MS;
  if (!isTrusted || !FIT_TO_SEND.test(etag || lastModified)) return undefined;
  return etag ? { 'If-None-Match': etag } : { 'If-Modified-Since': lastModified };
}
