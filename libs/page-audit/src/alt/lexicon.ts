import { plainWords } from '../text';
import type { AltWords } from './words/alt-words';
import * as asian from './words/asian';
import { en } from './words/english';
import * as germanic from './words/germanic';
import * as others from './words/other-languages';
import * as romance from './words/romance';
import * as slavic from './words/slavic';

/** The parts that a word can play, as bits: one word may have several. `AltWords` explains each. */
export const PART = {
  pictures: 1,
  logos: 2,
  slots: 4,
  qualifiers: 8,
  owners: 16,
  joiners: 32,
  actions: 64,
  homonyms: 128,
  telling: 256,
  icons: 512,
};

/** A word that says that there is an image. */
export const IMAGE_WORD = PART.pictures | PART.logos | PART.icons;

/** By word or phrase, as `plainWords` spells it. */
export type Lexicon = ReadonlyMap<string, number>;

export interface Lexicons {
  english: Lexicon;
  /** English is not among them. */
  byLanguage: ReadonlyMap<string, Lexicon>;
  /** Every word of every language, those inside phrases too. */
  anyWord: ReadonlySet<string>;
  /** The image words of every language, in which a compound can end. */
  compoundEndings: ReadonlySet<string>;
}

const FOREIGN = new Map<string, AltWords>(Object.entries({ ...germanic, ...romance, ...slavic, ...others, ...asian }));

let built: Lexicons | undefined;

/** Built on first use, as many processes load the audit and never judge an image. */
export function lexicons(): Lexicons {
  if (built) return built;
  const english = toLexicon(en);
  const byLanguage = new Map([...FOREIGN].map(([language, words]) => [language, toLexicon(words)]));
  const anyWord = new Set<string>();
  const compoundEndings = new Set<string>();
  for (const lexicon of [english, ...byLanguage.values()]) {
    lexicon.forEach((parts, phrase) => {
      for (const word of phrase.split(' ')) anyWord.add(word);
      if (parts & IMAGE_WORD) compoundEndings.add(phrase);
    });
  }
  return (built = { english, byLanguage, anyWord, compoundEndings });
}

function toLexicon(words: AltWords): Lexicon {
  const lexicon = new Map<string, number>();
  for (const [list, part] of Object.entries(PART)) {
    for (const phrase of phrasesIn(words[list as keyof typeof PART]))
      lexicon.set(phrase, (lexicon.get(phrase) ?? 0) | part);
  }
  return lexicon;
}

function phrasesIn(list = ''): string[] {
  return list.split(',').map(plainWords).filter(Boolean);
}

/** Languages that are served by the list of a close one. */
const SERVED_BY = new Map(Object.entries({ nb: 'no', nn: 'no', bs: 'hr', sr: 'hr', ms: 'id' }));

/** "pt" for "pt-BR". */
export function primaryLanguage(languageTag: string | undefined): string {
  const [primary = ''] = (languageTag ?? '').slice(0, 4).toLowerCase().split(/[-_]/);
  return SERVED_BY.get(primary) ?? primary;
}

const openingsByWords = new Map<AltWords | undefined, RegExp>();

/** Whether plain words open with the likes of "image of", in English or in the given language. */
export function opensWithImage(words: string, languageTag: string | undefined): boolean {
  const own = FOREIGN.get(primaryLanguage(languageTag));
  const openings =
    openingsByWords.get(own) ?? new RegExp(`^(?:${phrasesIn(`${en.openings},${own?.openings ?? ''}`).join('|')}) `);
  openingsByWords.set(own, openings);
  return openings.test(words);
}
