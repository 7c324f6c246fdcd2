import type { PageResult } from '@gotalt/contracts';

type ReadPage = Pick<PageResult, 'condition' | 'endedOffSite'>;

/** Why the findings of a page that was read do not describe the page that was asked for. */
export interface Caveat {
  /** Stored as a monitored page's reason and as a research site's caveat, so it never changes. */
  reason: string;
  applies: (page: ReadPage) => boolean;
  /** The site kept the page from us. Monitoring counts the check as failed, and tries again. */
  refused: boolean;
  /** Stands beside a page whose findings are not of anything that visitors see. */
  unseen?: string;
  /** For a list of many sites. */
  summary: string;
}

/**
 * The first that applies counts. Stand-in pages come before `ended-off-site`, which says that the findings are true of
 * another site: a challenge served from its vendor's host describes no site at all.
 */
const CAVEATS: readonly Caveat[] = [
  {
    reason: 'bot-challenge',
    applies: ({ condition }) => condition === 'PAGE_CONDITION_BOT_CHALLENGE',
    refused: true,
    unseen: 'The site showed a bot challenge in place of this page, so what visitors see was not checked.',
    summary: 'The site showed a bot challenge in place of the page.',
  },
  {
    reason: 'empty-shell',
    applies: ({ condition }) => condition === 'PAGE_CONDITION_EMPTY_SHELL',
    refused: false,
    unseen:
      'This page is an empty shell that scripts fill in. GotAltBot runs no scripts, so what visitors see was not checked.',
    summary: 'The page is an empty shell that scripts fill in.',
  },
  {
    reason: 'ended-off-site',
    applies: ({ endedOffSite }) => endedOffSite,
    refused: false,
    summary: 'The page led to another site.',
  },
];

/** Undefined if the page's findings can be trusted. */
export function caveatOf(page: ReadPage): Caveat | undefined {
  return CAVEATS.find(({ applies }) => applies(page));
}

/** The caveat behind a stored word. */
export function caveatNamed(reason: string): Caveat | undefined {
  return CAVEATS.find((caveat) => caveat.reason === reason);
}
