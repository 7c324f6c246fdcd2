import type { Finding, Outcome, PageResult } from '@gotalt/contracts';
import { PROMISES, siteOf } from '@gotalt/crawl-policy';
import { checkPage, type CheckedPage } from '../check-page';
import type { CheckSession } from '../check-session';
import { findingsOnLink } from './broken-link';
import { pageKey } from './page-key';

/** Enough to show the pattern without burying the pages that were read. */
const MAX_REFUSALS_LISTED = 20;

/** Reads further pages from the entered page's links, one at a time. */
export async function checkExtraPages(
  session: CheckSession,
  entered: CheckedPage,
): Promise<{ pages: PageResult[]; notes: string[]; brokenLinks: Finding[] }> {
  const site = siteOf(entered.outcome.finalUrl);
  const seen = new Set(addressesOf(entered).map(pageKey));
  const closedOrigins = new Set<string>();
  const pages: PageResult[] = [];
  const notes: string[] = [];
  const brokenLinks: Finding[] = [];
  let requested = 0;
  let refused = 0;

  for (const link of entered.extraLinks) {
    const url = new URL(link.url);
    if (seen.has(pageKey(url)) || closedOrigins.has(url.origin)) continue;
    if (requested === PROMISES.maxExtraPages || session.hasBeenThrottledBy(site)) break;
    if (session.over) {
      notes.push('The check ran out of time before it had read all of its pages.');
      break;
    }

    const page = await checkPage(session, { url, schemeAssumed: false }, 'PURPOSE_EXTRA_PAGE');
    const ledBack = !page.outcome.failure && seen.has(pageKey(page.outcome.finalUrl));
    for (const address of addressesOf(page)) seen.add(pageKey(address));
    notes.push(...page.notes);
    if (!wasRefusedUnsent(page.outcome)) {
      requested++;
      brokenLinks.push(...findingsOnLink(link, page.result));
      if (ledBack) notes.push(`${link.url} redirects to a page that this report already covers.`);
      else pages.push(page.result);
      continue;
    }
    if (page.result.reason !== 'robots-disallowed') closedOrigins.add(url.origin);
    if (++refused <= MAX_REFUSALS_LISTED) pages.push(page.result);
  }

  if (refused > MAX_REFUSALS_LISTED) {
    notes.push(`${refused} links could not be followed. The first ${MAX_REFUSALS_LISTED} are listed.`);
  }
  return { pages, notes, brokenLinks };
}

function addressesOf({ result, outcome }: CheckedPage): string[] {
  return [result.url, ...outcome.redirects];
}

/** It cost the site no request for the page, so it uses no slot. */
function wasRefusedUnsent({ failure, sentAt }: Outcome): boolean {
  const refusals = ['robots-disallowed', 'robots-unreadable', 'private-address', 'operator-hold'];
  return sentAt === undefined && refusals.includes(failure?.reason ?? '');
}
