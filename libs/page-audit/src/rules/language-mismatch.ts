import type { Element } from '../dom/element';
import { otherLanguageOf } from '../language/other-language';
import { readPassages, type Passage } from '../language/passages';
import type { Page } from '../page';
import { WARNING } from '../rule-description';
import { quote } from '../text';
import { oncePerPage } from './once-per-page';
import type { Issue, Rule } from './rule';

/** A shorter passage is too often a title, a name or a list. */
const MIN_PROSE_LENGTH = 80;
const SAMPLE_LENGTH = 300;
/** Of each kind on one page: marked parts, and passages that are unlike the rest. */
const MAX_DETECTIONS = 25;
/** A passage is in a language if this share of its words has been met in that language already. */
const MIN_SHARE_KNOWN = 0.25;
const WORDS_COMPARED = 24;

const passagesOf = oncePerPage(readPassages);
const isProse = ({ text }: Passage): boolean => text.length >= MIN_PROSE_LENGTH;
const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });
const nameOf = (tag: string): string => LANGUAGE_NAMES.of(tag) ?? tag;

/** The other language in which the beginning, the middle and the end of some text all are. */
function prevailingOther(passages: Passage[], declared: string): string | undefined {
  const prose = passages.filter(isProse);
  const text = (prose.length > 1 ? prose : passages).map((passage) => passage.text).join(' ');
  const last = Math.max(0, text.length - SAMPLE_LENGTH);
  const [first = 0, ...others] = new Set([last >> 1, 0, last]);
  const at = (start: number): string | undefined => otherLanguageOf(text.slice(start, start + SAMPLE_LENGTH), declared);
  const found = at(first);
  return found && others.every((start) => at(start) === found) ? found : undefined;
}

const otherThanDeclared = oncePerPage((page: Page) => {
  const passages = passagesOf(page).get(page.root) ?? [];
  return page.root.language ? prevailingOther(passages, page.root.language) : undefined;
});

const pageMismatch: Rule = {
  id: 'page-language-mismatch',
  severity: WARNING,
  actRules: ['ucwvc8'],
  wcag: ['3.1.1'],
  summary: 'The text of the page is in another language than the page states.',
  advice: 'Correct the lang attribute of the html element. A screen reader chooses its voice by it.',
  *check(page) {
    const found = otherThanDeclared(page);
    if (!found) return;
    yield {
      element: page.root,
      message: `The page has lang=${quote(page.root.language ?? '')}, but reads as ${nameOf(found)}.`,
    };
  },
};

function* wronglyMarked(page: Page): Iterable<Issue> {
  const parts = [...passagesOf(page)].filter(
    ([owner, [first, second]]) => owner.parent && (second ?? first?.text.includes(' ')),
  );
  for (const [element, passages] of parts.slice(0, MAX_DETECTIONS)) {
    const found = prevailingOther(passages, element.language ?? '');
    if (found)
      yield { element, message: `It has lang=${quote(element.language ?? '')}, but reads as ${nameOf(found)}.` };
  }
}

/** The first passage of each other language. The detector is slow, so it sees only those that are unlike the ones before. */
function* unmarked(page: Page, declared: string): Iterable<Issue> {
  const known = new Set<string>();
  const firstOf = new Map<string, Element>();
  let detections = 0;
  for (const { element, text } of passagesOf(page).get(page.root)?.filter(isProse) ?? []) {
    const words = text.toLowerCase().split(' ', WORDS_COMPARED);
    const isFamiliar = words.filter((word) => known.has(word)).length >= MIN_SHARE_KNOWN * words.length;
    if (!isFamiliar && ++detections > MAX_DETECTIONS) break;
    const found = isFamiliar ? undefined : otherLanguageOf(text, declared);
    if (!found) for (const word of words) known.add(word);
    else if (!firstOf.has(found)) firstOf.set(found, element);
  }
  for (const [found, element] of firstOf) {
    yield {
      element,
      message: `This passage reads as ${nameOf(found)}, but is not marked so.`,
      actRules: [],
      sharedText: found,
    };
  }
}

const partMismatch: Rule = {
  id: 'part-language-mismatch',
  severity: WARNING,
  actRules: ['off6ek'],
  wcag: ['3.1.2'],
  summary: 'A passage is in another language than the one that it comes under.',
  advice: 'Give the element around it a lang attribute that names its language.',
  *check(page) {
    yield* wronglyMarked(page);
    if (page.root.language && !otherThanDeclared(page)) yield* unmarked(page, page.root.language);
  },
};

export const LANGUAGE_MISMATCH_RULES = [pageMismatch, partMismatch];
