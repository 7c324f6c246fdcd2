import { plainWords } from '../text';
import { de } from './de';
import { en } from './en';
import { es } from './es';
import { fr } from './fr';
import { pt } from './pt';
import type { WordList } from './word-list';

/** Questions about a text in one language. Each takes the text as `plainWords` gives it. */
export interface Vocabulary {
  isGenericLink(words: string): boolean;
  tellsOfNewWindow(words: string): boolean;
  tellsOfFile(words: string): boolean;
}

function toVocabulary(list: WordList): Vocabulary {
  const matcher = (phrases: string, before: string, after: string): ((words: string) => boolean) => {
    const pattern = new RegExp(`${before}(?:${phrases.split(',').map(plainWords).join('|')})${after}`);
    return (words) => pattern.test(words);
  };
  return {
    isGenericLink: matcher(list.genericLinks, '^', '$'),
    tellsOfNewWindow: matcher(list.newWindow, '\\b', '\\b'),
    tellsOfFile: matcher(list.file, '\\b', '\\b'),
  };
}

const VOCABULARIES = new Map(Object.entries({ de, en, es, fr, pt }).map(([tag, list]) => [tag, toVocabulary(list)]));

/** Nothing for a language that we have no words for, or for text whose language is not stated. */
export function vocabularyOf(languageTag: string | undefined): Vocabulary | undefined {
  if (!languageTag || /^..[^-_]/.test(languageTag)) return undefined;
  return VOCABULARIES.get(languageTag.slice(0, 2).toLowerCase());
}

/** Whether a text is nothing but a web address. */
export function isBareAddress(text: string): boolean {
  return /^(?:https?:\/\/|www\.)\S+$/i.test(text);
}
