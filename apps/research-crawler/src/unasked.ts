// Which sites a failure kept from being asked. Only those may be tried again, so whatever is in doubt counts as asked.
import type { CheckResult, ResearchSite } from '@gotalt/contracts';
import { parseAddress } from '@gotalt/crawl-policy';

/** These end a request before it is sent. A failed connection or a timeout can also come after. */
const BEFORE_SENDING = ['dns', 'tls', 'private-address'];

export function failedUnasked({ status, reason, cause, unreachable, pageSentAt }: CheckResult): boolean {
  if (status !== 'CHECK_STATUS_FAILED' || pageSentAt !== undefined) return false;
  return unreachable === true || BEFORE_SENDING.includes(cause || reason);
}

/** The first release stored no `unasked`. These are its words for what ends a request before it is sent. */
const FIRST_RELEASE = {
  noAddress:
    /^(There is no site called |The name \S+ could not be looked up |GotAltBot could not ask its own DNS |\S+ is a private or internal address)/,
  noConnection:
    /^(The site refused the connection|No (secure )?connection to the site could be made|The connection to the site timed out|The site's certificate )/,
};

export function mayRetry({ status, unasked, message, finalUrl, row }: ResearchSite): boolean {
  if (status !== 'CHECK_STATUS_FAILED') return false;
  if (unasked !== undefined) return unasked;

  // At any other address than its own, the site had answered with a redirect.
  const address = parseAddress(row?.address ?? '');
  if (!address.usable || finalUrl !== address.url.href) return false;
  // Where https was only assumed, the site may have been asked over http, and have redirected back to https.
  return FIRST_RELEASE.noAddress.test(message) || (!address.schemeAssumed && FIRST_RELEASE.noConnection.test(message));
}
