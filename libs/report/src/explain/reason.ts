import type { Reason } from '@gotalt/contracts';
import { PROMISES } from '@gotalt/crawl-policy';
import { caveatNamed } from '../caveats';

const CLAUSES: Partial<Record<string, string>> = {
  'robots-disallowed': 'robots.txt does not allow it',
  'robots-unreadable': 'robots.txt could not be read',
  'operator-hold': 'GotAlt had put the site on hold, or paused all fetching',
  'private-address': 'the address is not a public one',
  'too-many-redirects': `GotAltBot follows ${PROMISES.maxRedirects} redirects at most`,
  'bad-redirect': 'the redirect could not be followed',
  'off-site': 'a redirect to another site is not followed for this purpose',
  throttled: 'the site asked GotAltBot to slow down',
  'http-error': 'the site answered with an error',
  timeout: 'the site took too long',
  'too-large': 'it was too large to read',
  'not-html': 'it was not an HTML page',
  withheld: 'the site sent a challenge or another page in its place',
  dns: "the site's name could not be looked up",
  tls: 'no secure connection could be made',
  connection: 'the connection failed',
  expired: "the check's deadline had passed",
  interrupted: "it was broken off on GotAlt's side",
} satisfies Partial<Record<Reason, string>>;

/** A reason as a clause in plain words. The list of reasons is open, so some have none. */
export function explainReason(reason: string): string | undefined {
  return CLAUSES[reason];
}

/** A reason or a caveat as a sentence. */
export function reasonSentence(reason: string): string | undefined {
  const clause = explainReason(reason)?.replace(/^(?!robots)./, (first) => first.toUpperCase());
  return caveatNamed(reason)?.summary ?? (clause && `${clause}.`);
}
