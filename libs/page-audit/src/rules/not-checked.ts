// For a page that could not be judged, a finding that says so: an empty list would read as clean.
import { REVIEW } from '../rule-description';
import { STAND_INS, whereItLeads, type StandIn } from '../stand-ins/kinds';
import type { Rule } from './rule';

const rule = { severity: REVIEW, actRules: [], wcag: [] } as const;

export const emptyShell: Rule = {
  ...rule,
  id: 'page-empty-shell',
  summary: 'Scripts build the content of the page, so there was next to nothing to check.',
  advice: 'Save the page from a browser once it has loaded and audit that file, or render it on the server.',
  check: ({ root }) => [
    { element: root, message: 'The page is an empty shell that scripts fill in. Its content was not checked.' },
  ],
};

export function standInRule({ reason, what, advice }: StandIn, stubTarget?: string): Rule {
  const summary = `The site showed ${what} in place of the page.`;
  const message = `${summary} The page was not checked.${whereItLeads({ stubTarget })}`;
  return { ...rule, id: `page-${reason}`, summary, advice, check: ({ root }) => [{ element: root, message }] };
}

export const NOT_CHECKED_RULES = [emptyShell, ...[...STAND_INS.values()].map((standIn) => standInRule(standIn))];
