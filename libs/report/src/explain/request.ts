import type { RequestRecord } from '@gotalt/contracts';
import { isKind, PURPOSES } from '@gotalt/crawl-policy';
import { counted } from '@gotalt/wording';
import { KIND_WORDS } from './kinds';
import { PURPOSE_WORDS } from './purposes';
import { explainReason } from './reason';

/** A record in words that can be passed on to the site's owner. They may hold the site's text. */
export interface Explanation {
  why: string;
  robots: string;
  outcome: string;
}

/** The reason phrase of each HTTP status, such as Node's `STATUS_CODES`. */
export type StatusTexts = Partial<Record<number, string>>;

export function explainRequest(record: RequestRecord, statusTexts: StatusTexts): Explanation {
  return { why: why(record), robots: robots(record), outcome: outcome(record, statusTexts) };
}

function why({ kind, purpose, requestId, redirectedFrom }: RequestRecord): string {
  const isRobots = purpose === 'PURPOSE_UNSPECIFIED';
  const other = requestId === '' && isRobots ? "A visitor ran GotAlt's robots.txt tester." : 'GotAlt ran a check.';
  const occasion = isKind(kind) ? KIND_WORDS[kind].occasion : other;
  const robotsFile = requestId === '' ? 'the file they asked about' : 'robots.txt, which is read before any page';
  const wanted = isRobots ? robotsFile : purpose === 'UNRECOGNIZED' ? 'part of it' : PURPOSE_WORDS[purpose].one;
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

function outcome(record: RequestRecord, statusTexts: StatusTexts): string {
  const { sent, httpStatus, bytes, reason } = record;
  const ending = reason === 'http-error' ? '' : (explainReason(reason) ?? reason);
  if (!sent) return `Not sent: ${heldBack(record) ?? ending}.`;
  if (httpStatus === 0) return `Sent, with no answer: ${ending}.`;
  const status = `${httpStatus} ${statusTexts[httpStatus] ?? ''}`.trim();
  return `Answered ${status}${bytes > 0 ? `, ${counted(bytes, 'byte')} read` : ''}${ending && `: ${ending}`}.`;
}

/** Why a request was held back for the site's sake. Its log shows nothing at this time, so the cause is spelt out. */
function heldBack({ reason, purpose, robotsDecision }: RequestRecord): string | undefined {
  if (reason === 'awaiting-turn') return 'monitoring asks each site only in its turn, so this was put off until then';
  if (reason !== 'throttled') return undefined;
  // The gateway refuses a check's own throttled sites before it consults robots.txt, and the other two after.
  if (robotsDecision === 'not-consulted') return 'the site had asked this check to slow down';
  if (purpose === 'PURPOSE_MONITORED_PAGE')
    return 'the answer to a request for robots.txt asked GotAltBot to slow down';
  return "the site had asked GotAltBot to slow down within the last minute, so people's checks of it were capped";
}
