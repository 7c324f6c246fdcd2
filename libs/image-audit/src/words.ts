import type { OcrWord } from './jobs';

/** Below this, tesseract finds words in foliage and brickwork. */
const MIN_CONFIDENCE = 80;
const MAX_WORDS = 100;
const MAX_WORD_LENGTH = 40;

/** Letters and digits only, without case or accents: the English model drops most accents. */
function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A stray letter or two is more often a shape in the picture than a word. */
function isTelling(word: string): boolean {
  return /.{3}|\d\d/.test(fold(word));
}

/** The words that were surely read, or none if they are all noise. */
export function sureWords(words: OcrWord[]): string[] {
  const sure = words
    .filter(({ text, confidence }) => confidence >= MIN_CONFIDENCE && text.length <= MAX_WORD_LENGTH && fold(text))
    .map(({ text }) => text);
  return sure.some(isTelling) ? sure.slice(0, MAX_WORDS) : [];
}

/** The words of an image that its alt text lacks. Spacing is ignored, as logos run words together. */
export function missingWords(words: string[], alt: string): string[] {
  const said = fold(alt);
  // The model knows only Latin letters, and sees them in other scripts too.
  if (/\p{L}/u.test(said) && !/\p{Script=Latin}/u.test(said)) return [];
  const missing = words.filter((word) => isTelling(word) && !said.includes(fold(word)));
  return [...new Map(missing.map((word) => [fold(word), word])).values()];
}
