import { PageCondition } from '@gotalt/contracts';
import { STAND_INS } from './stand-ins/kinds';
import { vocabularyOf } from './words/vocabulary';

const EMPTY_SHELL =
  'This page is an empty shell that scripts fill in. Its content was not checked, so few findings do not mean that it is accessible.';

const NO_SCRIPTS =
  'Only the HTML as served was read. No script was run, so whatever scripts add, remove or change was not checked, nor was the content of frames.';
const NO_STYLESHEETS =
  'No stylesheet was fetched, so colour contrast, focus indicators and layout were not checked, and content that a stylesheet hides may be reported.';
const OWN_STYLES =
  'On a page that links no stylesheet, colour contrast was checked where its own CSS settles both colours. Focus indicators and layout were not checked.';

const NO_WORDS =
  'Wording of links, such as "click here", was not judged on any page that is not marked as English, Spanish, French, German or Portuguese.';

export const STYLES_INCOMPLETE =
  "The page's style rules were too costly to apply in full. Hidden content may be reported, so errors about content are given as warnings.";

/** What an audit could not see, most important first. */
export function notesFor(page: { condition: PageCondition; language: string; judgedContrast?: boolean }): string[] {
  const always = [NO_SCRIPTS, page.judgedContrast ? OWN_STYLES : NO_STYLESHEETS];
  const what = STAND_INS.get(page.condition)?.what;
  if (what) return [`The site showed ${what} in place of this page. The page itself was not checked.`, ...always];
  if (page.condition === PageCondition.PAGE_CONDITION_EMPTY_SHELL) return [EMPTY_SHELL, ...always];
  return vocabularyOf(page.language) ? [...always] : [...always, NO_WORDS];
}
