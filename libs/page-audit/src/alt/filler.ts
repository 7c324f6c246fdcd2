import { plainWords } from '../text';
import { LOW_COUNT, NUMBERED_BY_NATURE } from './counters';
import { IMAGE_WORD, lexicons, PART, primaryLanguage, type Lexicon } from './lexicon';

/** "picture": "Product image 2". "mark": "Company logo". "label": "Profile", which is a fit name for an icon or a link. */
export type Filler = 'picture' | 'mark' | 'label';

/** A word, a phrase or a number. A number plays no part. */
interface Term {
  text: string;
  parts: number;
  /** English does not explain it. */
  isForeign: boolean;
}

const MAX_LENGTH = 100;
const MAX_PHRASE_WORDS = 4;
const SHORT_WORD = 4;
const COMPOUND = { shortestPart: 3, longest: 30 };
/** Thai, Japanese, Chinese and Korean, whose words need no space between them. */
const UNSPACED = /[\u0e00-\u0e7f\u1100-\u11ff\u3040-\u30ff\u4e00-\u9fff]/;

/** Counters, sizes and versions. "3D" and "4x4" say something. */
const NUMBER = /^(?:\d+(?:px|w|x|st|nd|rd|th|[a-c])?|\d{2,}x\d{2,}(?:px)?|v\d+)$/;
/** Whatever it stands in for, a placeholder does not show it. */
const NAMED_PLACEHOLDER = /^(?:\w+ ){1,2}placeholder(?: image)?$/i;
/** A template's field, where its value should be: "Video title". */
const FIELD = /^(?:title|name|description|caption)$/;
/** Only beside a number, since May and June are names too. */
const DATE_WORDS =
  / (?:at|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6})(?= \d\d?\b.*\d)|(?<=\d) [ap]m\b/g;
/** Lower numbers count a template's slots; a higher one makes a name, such as "Project 2025". */
const COUNTER = /^(?:0\d*|1?\d)$/;

/**
 * Whether nothing is left of a text once filler words and numbers are taken away. English counts on every page, since
 * themes and tools write it there.
 */
export function fillerIn(text: string, languageTag: string | undefined, isInSeries: boolean): Filler | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  if (NAMED_PLACEHOLDER.test(text)) return 'picture';
  for (const terms of readingsOf(text, languageTag)) {
    const kind = kindOf(terms) ?? (isSlotName(text, terms, isInSeries) ? 'label' : undefined);
    if (kind) return kind;
  }
  return isNumberedPicture(text, languageTag) ? 'label' : undefined;
}

/** Words that could say something, but are put together as a template does: "Event 2", "admin-profile". */
function isSlotName(text: string, terms: Term[], isInSeries: boolean): boolean {
  const last = terms.at(-1);
  const words = last?.parts === 0 ? terms.slice(0, -1) : terms;
  const isGeneral = ({ parts }: Term): boolean => (parts & (PART.slots | PART.qualifiers | PART.owners)) !== 0;
  if (words.length === 0 || !words.every(isGeneral) || words.some(({ parts }) => parts & PART.telling)) return false;
  if (words.length > 1 && FIELD.test(last?.text ?? '')) return true;
  if (words === terms)
    return /^[a-z]+(?:[-_][a-z]+|[A-Z][a-z]+)+$/.test(text) && words.some(({ parts }) => parts & PART.slots);
  const isCounter = isInSeries || /^0\d/.test(last?.text ?? '') || Number(last?.text) <= LOW_COUNT;
  return isCounter && !NUMBERED_BY_NATURE.test(words.at(-1)?.text ?? '');
}

/** A counter shows that a text only numbers the images, even where one word names their set: "Wedding photo 3", "news2". */
function isNumberedPicture(text: string, languageTag: string | undefined): boolean {
  if (!/\D\d\d?$/.test(text)) return false;
  const [, word] = /^([a-z]{4,})\d+$/.exec(text) ?? [];
  if (word) return lexicons().english.has(word) || /\D1$/.test(text);
  const [, rest] = /^\p{L}+[ _-](\D+)\d+$/u.exec(text) ?? [];
  return rest !== undefined && readingsOf(rest, languageTag).some((terms) => kindOf(terms) === 'picture');
}

/** The text as filler terms, in each language that it may be in. */
function readingsOf(text: string, languageTag: string | undefined): Term[][] {
  const { english, byLanguage } = lexicons();
  const words = wordsOf(text);
  if (!words) return [];

  const inEnglish = termsOf(words, english);
  if (inEnglish) return [inEnglish];

  const stated = primaryLanguage(languageTag);
  return [...byLanguage].flatMap(([language, lexicon]) => {
    const terms = termsOf(words, english, lexicon);
    return terms && (language === stated || showsItsLanguage(terms, stated)) ? [terms] : [];
  });
}

/** Takes "heroImage2" and "Produktbild" apart. Nothing as soon as a word is not filler in any language. */
function wordsOf(text: string): string[] | undefined {
  // In prose, such a word is a brand: "Logo of MobileApp".
  const parted = /\D \D/.test(text) ? text : text.replace(/([a-z])([A-Z])/g, '$1 $2');
  const plain = plainWords(parted).replace(DATE_WORDS, '');
  const words: string[] = [];
  for (const word of plain.split(' ')) {
    const [, letters = word, digits] = /^(\D{3,}|bg|[^ -~]+)(\d.*)$/.exec(word) ?? [];
    const parts = lexicons().anyWord.has(letters) || NUMBER.test(letters) ? [letters] : compoundParts(letters);
    if (!parts) return undefined;
    words.push(...parts, ...(digits ? [digits] : []));
  }
  return words;
}

function compoundParts(word: string): string[] | undefined {
  if (word.length > COMPOUND.longest) return undefined;
  if (UNSPACED.test(word)) return unspacedParts(word);
  const { anyWord, compoundEndings } = lexicons();
  for (let cut = COMPOUND.shortestPart; cut <= word.length - COMPOUND.shortestPart; cut++) {
    const [head, tail] = [word.slice(0, cut), word.slice(cut)];
    if (!compoundEndings.has(tail)) continue;
    // Germanic languages put a letter or two between the parts: "Beitragsbild", "Kundenlogo".
    const stem = [head, head.replace(/[ns]$/, ''), head.replace(/en$/, '')].find((form) => anyWord.has(form));
    if (stem) return [stem, tail];
  }
  return undefined;
}

/** Takes the longest known word from the front, until none is left. */
function unspacedParts(run: string): string[] | undefined {
  if (run === '') return [];
  let end = run.length;
  while (end > 0 && !lexicons().anyWord.has(run.slice(0, end))) end--;
  const rest = end > 0 && unspacedParts(run.slice(end));
  return rest ? [run.slice(0, end), ...rest] : undefined;
}

/** Reads the longest phrase at each place. Nothing if a word is in neither lexicon. */
function termsOf(words: string[], english: Lexicon, other?: Lexicon): Term[] | undefined {
  const partsOf = (text: string): number => (english.get(text) ?? 0) | (other?.get(text) ?? 0);
  const terms: Term[] = [];
  for (let start = 0; start < words.length;) {
    let end = Math.min(start + MAX_PHRASE_WORDS, words.length);
    while (end > start + 1 && !partsOf(words.slice(start, end).join(' '))) end--;
    const text = words.slice(start, end).join(' ');
    const parts = partsOf(text);
    if (!parts && !NUMBER.test(text)) return undefined;
    terms.push({ text, parts, isForeign: parts !== 0 && !english.has(text) });
    start = end;
  }
  return terms;
}

/** Many pages state the wrong language, or none. But one short word is no proof: "Photo of a van" is not Dutch. */
function showsItsLanguage(terms: Term[], stated: string): boolean {
  const foreign = terms.filter(({ isForeign }) => isForeign);
  const isProof = ({ text, parts }: Term): boolean => {
    if (!(parts & IMAGE_WORD)) return stated === '' && text.length > SHORT_WORD;
    return stated === '' || terms.length > 1 || !(parts & PART.homonyms);
  };
  return foreign.length > 1 || foreign.some(isProof);
}

function kindOf(terms: Term[]): Filler | undefined {
  const words = terms.filter(({ parts }) => parts !== 0);
  const numbers = terms.filter(({ parts }) => parts === 0);
  const some = (parts: number): boolean => words.some((word) => word.parts & parts);
  const all = (parts: number): boolean => words.every((word) => word.parts & parts);

  if (words.length === 0 || some(PART.telling) || hasSubject(terms)) return undefined;
  const opensWithNumber = terms[0]?.parts === 0;
  if (all(IMAGE_WORD | PART.joiners) && some(PART.logos | PART.icons)) return opensWithNumber ? undefined : 'mark';
  // Few words go with a logo, since so many are also brands: "Medium logo", "Post logo", "76 logo".
  if (some(PART.logos)) return all(IMAGE_WORD | PART.owners | PART.joiners) && !opensWithNumber ? 'mark' : undefined;
  // Nearly any word gives an icon a meaning: "User icon", "Hotel icon".
  if (words.some(({ parts }) => parts === PART.icons)) {
    return words.every(({ parts }) => parts & PART.icons || (parts & PART.slots && parts & PART.owners))
      ? 'label'
      : undefined;
  }
  if (some(PART.pictures)) return some(PART.actions) ? 'label' : 'picture';
  if (!all(PART.slots) || !numbers.every(({ text }) => COUNTER.test(text)) || opensWithNumber) return undefined;
  return numbers.length > 0 ? 'picture' : 'label';
}

/** Whether a number or a modest word stands where the subject would: "Photo of a 747", "1920 photo", "Photo of Dell". */
function hasSubject(terms: Term[]): boolean {
  const firstNumber = terms.findIndex(({ parts }) => parts === 0);
  if (firstNumber === 0) return /^[1-9]\d{2,3}$/.test(terms[0]?.text ?? '') && terms[1]?.parts !== 0;
  // "Doctor image" names a template's slot, but "Photo of a doctor" and "Login screenshot" tell what is seen.
  const depicts = terms.some(({ text }) => text === 'of' || text === 'screenshot');
  if (depicts && terms.some(({ parts, isForeign }) => parts === PART.qualifiers && !isForeign)) return true;
  const last = terms.at(-1);
  return terms[firstNumber - 1]?.parts === PART.joiners || (last?.parts === PART.joiners && last.text.length > 1);
}
