import { failure } from '@gotalt/contracts';
import { requestable } from '@gotalt/crawl-policy';
import { FetchFailure } from '../fetch-failure';
import type { Answer } from './answer';

const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** Where an answer redirects to, if it does. */
export function redirectTarget({ status, headers }: Answer, from: URL): URL | undefined {
  if (!REDIRECTS.has(status)) return undefined;

  const [location, ...others] = new Set(headers.location);
  if (!location) throw broken('It names no address.');
  if (others.length > 0) throw broken('It names several addresses.');

  // Header bytes arrive as Latin-1. Escaping each one keeps them as sent, whichever encoding the site meant.
  const escaped = location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
  const url = URL.parse(escaped, from.href);
  if (!url) throw broken('Its address is not valid.');

  const target = requestable(url);
  if (!target.usable) throw broken(target.problem);
  return target.url;
}

function broken(problem: string): FetchFailure {
  return new FetchFailure(failure('bad-redirect', `The site's redirect cannot be followed. ${problem}`));
}
