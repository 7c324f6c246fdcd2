import type { RequestRecord } from '@gotalt/contracts';
import { isKind, PURPOSES, type FetchPurpose, type Kind } from '@gotalt/crawl-policy';
import { counted } from '@gotalt/wording';
import { explainReason } from './reason';

/** A record in words that can be passed on to the site's owner. They may hold the site's text. */
export interface Explanation {
  why: string;
  robots: string;
  outcome: string;
}

const OCCASIONS: Record<Kind, string> = {
  CHECK_KIND_FREE_SCAN: "A visitor ran GotAlt's free scan.",
  CHECK_KIND_DEEP_AUDIT: "A visitor ran GotAlt's deep AI audit.",
  CHECK_KIND_ALT_TEXT: "A visitor ran GotAlt's alt text checker.",
  CHECK_KIND_HEADINGS: "A visitor ran GotAlt's heading checker.",
  CHECK_KIND_LINK_TEXT: "A visitor ran GotAlt's link text checker.",
  CHECK_KIND_SITEMAP_DISCOVERY: 'A customer added a site to monitoring, or asked for its pages.',
  CHECK_KIND_MONITORING: 'A customer has GotAlt monitor a page.',
  CHECK_KIND_RESEARCH: 'GotAlt chose a site for its own research.',
};

const WANTED: Record<FetchPurpose, string> = {
  PURPOSE_ENTERED_PAGE: 'the page they entered',
  PURPOSE_EXTRA_PAGE: 'a page that the entered page links to',
  PURPOSE_PAGE_IMAGE: 'an image on the checked page (which may be on another site)',
  PURPOSE_AUDIT_IMAGE: 'an image on the entered page (which may be on another site)',
  PURPOSE_HOME_PAGE: 'the home page, read to see where the site answers',
  PURPOSE_SITEMAP: "a sitemap, read to list the site's pages",
  PURPOSE_MONITORED_PAGE: 'the monitored page',
  PURPOSE_RESEARCH_PAGE: 'the one page that research reads of a site',
};

/** The reason phrase of each HTTP status, such as Node's `STATUS_CODES`. */
type StatusTexts = Partial<Record<number, string>>;

export function explainRequest(record: RequestRecord, statusTexts: StatusTexts): Explanation {
  return { why: why(record), robots: robots(record), outcome: outcome(record, statusTexts) };
}

function why({ kind, purpose, requestId, redirectedFrom }: RequestRecord): string {
  const isRobots = purpose === 'PURPOSE_UNSPECIFIED';
  const other = requestId === '' && isRobots ? "A visitor ran GotAlt's robots.txt tester." : 'GotAlt ran a check.';
  const occasion = isKind(kind) ? OCCASIONS[kind] : other;
  const robotsFile = requestId === '' ? 'the file they asked about' : 'robots.txt, which is read before any page';
  const wanted = isRobots ? robotsFile : purpose === 'UNRECOGNIZED' ? 'part of it' : WANTED[purpose];
  if (redirectedFrom === '') return `${occasion} This is ${wanted}.`;
  return `${occasion} ${redirectedFrom} redirected here, on the way to ${wanted}.`;
}

function robots({ purpose, robotsDecision, robotsRule }: RequestRecord): string {
  if (purpose === 'PURPOSE_UNSPECIFIED' || purpose === 'UNRECOGNIZED') return '';
  const mode = PURPOSES[purpose].robots;
  if (mode === 'not-consulted') return "An image follows its page's robots.txt decision.";
  if (robotsDecision === 'not-consulted') return '';

  const named = mode === 'named';
  if (robotsRule) {
    const verb = robotsDecision === 'allowed' ? 'allows' : 'disallows';
    return `Line ${robotsRule.line} of robots.txt ${verb} it: ${robotsRule.rule}`;
  }
  if (robotsDecision === 'unreadable') {
    return named ? 'robots.txt could not be read, which does not stop what a person asks for.' : '';
  }
  if (!named) return 'No robots.txt rule for GotAltBot covers it.';
  return 'No robots.txt rule that names GotAltBot covers it, and * rules do not apply to what a person asks for.';
}

function outcome({ sent, httpStatus, bytes, reason }: RequestRecord, statusTexts: StatusTexts): string {
  const ending = reason === 'http-error' ? '' : (explainReason(reason) ?? reason);
  if (!sent) return `Not sent: ${ending}.`;
  if (httpStatus === 0) return `Sent, with no answer: ${ending}.`;
  const status = `${httpStatus} ${statusTexts[httpStatus] ?? ''}`.trim();
  return `Answered ${status}${bytes > 0 ? `, ${counted(bytes, 'byte')} read` : ''}${ending && `: ${ending}`}.`;
}
