import { PageCondition } from '@gotalt/contracts';
import { REVIEW } from '../rule-description';
import type { Rule } from './rule';

const rule = { severity: REVIEW, actRules: [], wcag: [] } as const;

/** For a page that could not be judged, a finding that says so: an empty list would read as clean. */
export const NOT_CHECKED_RULES = {
  [PageCondition.PAGE_CONDITION_EMPTY_SHELL]: {
    ...rule,
    id: 'page-empty-shell',
    summary: 'Scripts build the content of the page, so there was next to nothing to check.',
    advice: 'Save the page from a browser once it has loaded and audit that file, or render it on the server.',
    check: ({ root }) => [
      { element: root, message: 'The page is an empty shell that scripts fill in. Its content was not checked.' },
    ],
  } satisfies Rule,
  [PageCondition.PAGE_CONDITION_BOT_CHALLENGE]: {
    ...rule,
    id: 'page-bot-challenge',
    summary: 'The site showed a bot challenge in place of the page.',
    advice: 'Let GotAltBot through the bot protection of the site, then check again.',
    check: ({ root }) => [
      { element: root, message: 'The site showed a bot challenge in place of the page. The page was not checked.' },
    ],
  } satisfies Rule,
};
