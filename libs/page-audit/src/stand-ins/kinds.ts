import type { PageCondition } from '@gotalt/contracts';

/** Something that a site serves with a success status, in place of the page. */
export interface StandIn {
  /** Stored as a monitored page's reason, so it never changes. Its rule is "page-" and this. */
  reason: string;
  /** Completes "The site showed … in place of the page". */
  what: string;
  advice: string;
}

export const STAND_INS: ReadonlyMap<PageCondition, StandIn> = new Map<PageCondition, StandIn>([
  [
    'PAGE_CONDITION_BOT_CHALLENGE',
    {
      reason: 'bot-challenge',
      what: 'a bot challenge',
      advice: 'Let GotAltBot through the bot protection of the site, then check again.',
    },
  ],
  [
    'PAGE_CONDITION_BLOCK_PAGE',
    {
      reason: 'block-page',
      what: 'a block page',
      advice: 'Let GotAltBot through the firewall of the site, then check again.',
    },
  ],
  [
    'PAGE_CONDITION_MAINTENANCE',
    {
      reason: 'maintenance',
      what: 'a maintenance notice',
      advice: 'Check again once the site is back. Send such a notice with the status 503.',
    },
  ],
  [
    'PAGE_CONDITION_NOT_FOUND',
    {
      reason: 'not-found',
      what: 'a “not found” notice',
      advice: 'Correct the address. If the page no longer exists, answer with the status 404 or 410.',
    },
  ],
  [
    'PAGE_CONDITION_REDIRECT_STUB',
    {
      reason: 'redirect-stub',
      what: 'a redirect stub',
      advice: 'Check the address that it leads to, or let the server redirect there.',
    },
  ],
  [
    'PAGE_CONDITION_PLACEHOLDER',
    {
      reason: 'placeholder',
      what: 'a parked or default page',
      advice: 'See that the domain leads to the site and that the site is published, then check again.',
    },
  ],
  [
    'PAGE_CONDITION_SERVER_ERROR',
    {
      reason: 'server-error',
      what: 'an error message',
      advice: "Look for the error in the site's logs, then check again. Send such a message with the status 500.",
    },
  ],
]);

/** The sentence that follows a stub's name; empty for any other page. */
export function whereItLeads({ stubTarget }: { stubTarget?: string | undefined }): string {
  return stubTarget ? ` It leads to ${stubTarget}` : '';
}
