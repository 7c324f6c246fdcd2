import { PageCondition } from '@gotalt/contracts';
import { vocabularyOf } from './words/vocabulary';

const CONDITION_NOTES: Partial<Record<PageCondition, string>> = {
  [PageCondition.PAGE_CONDITION_EMPTY_SHELL]:
    'This page is an empty shell that scripts fill in. Its content was not checked, so few findings do not mean that it is accessible.',
  [PageCondition.PAGE_CONDITION_BOT_CHALLENGE]:
    'The site showed a bot challenge in place of this page. The page itself was not checked.',
};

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
  const conditionNote = CONDITION_NOTES[page.condition];
  if (conditionNote) return [conditionNote, ...ALWAYS];
  return vocabularyOf(page.language) ? [...ALWAYS] : [...ALWAYS, NO_WORDS];
}
