import { PageCondition } from '@gotalt/contracts';
import { STAND_INS } from './stand-ins/kinds';
import { vocabularyOf } from './words/vocabulary';

const EMPTY_SHELL =
  'This page is an empty shell that scripts fill in. Its content was not checked, so few findings do not mean that it is accessible.';

const ALWAYS = [
  'Only the HTML as served was read. No script was run, so whatever scripts add, remove or change was not checked, nor was the content of frames.',
  'No stylesheet was fetched, so colour contrast, focus indicators and layout were not checked, and content that a stylesheet hides may be reported.',
];

const NO_WORDS =
  'Wording such as "click here" was not judged on any page that is not marked as English, Spanish, French, German or Portuguese.';

export const STYLES_INCOMPLETE =
  "The page's style rules were too costly to apply in full. Hidden content may be reported, so errors about content are given as warnings.";

/** What an audit could not see, most important first. */
export function notesFor(page: { condition: PageCondition; language: string }): string[] {
  const what = STAND_INS.get(page.condition)?.what;
  if (what) return [`The site showed ${what} in place of this page. The page itself was not checked.`, ...ALWAYS];
  if (page.condition === PageCondition.PAGE_CONDITION_EMPTY_SHELL) return [EMPTY_SHELL, ...ALWAYS];
  return vocabularyOf(page.language) ? [...ALWAYS] : [...ALWAYS, NO_WORDS];
}
