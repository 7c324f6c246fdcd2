import type { Severity } from '@gotalt/contracts';
import { hasAuthorName } from '../aria/implicit-role';
import type { PageHeading } from '../content/headings';
import { isElement, isText, type Element } from '../dom/element';
import type { Page } from '../page';
import { REVIEW, WARNING } from '../rule-description';
import { hasWords, isBlank, quote, setOf } from '../text';
import type { Rule } from './rule';

const MAX_HEADING_LENGTH = 160;
const MAX_FAKE_HEADING_LENGTH = 80;

const headingRule = { scope: 'headings', actRules: [], wcag: [], related: ['1.3.1'] } as const;

function bodyOf({ root }: Page): Element {
  return root.child('body') ?? root;
}

/** A dialog has an outline of its own, and a closed menu is not met on the way down the page. */
function outlineOf(headings: readonly PageHeading[]): PageHeading[] {
  return headings.filter(
    ({ element }) => !element.closed && !element.ancestor(({ role }) => role?.endsWith('dialog') === true),
  );
}

/** Before the h1 stands the site's header, most of whose headings are in panels that a stylesheet keeps shut. */
function doubtTest(page: Page, headings: readonly PageHeading[]): (element: Element) => Severity | undefined {
  const h1 = page.hasUnreadStyles ? headings.find(({ level }) => level === 1) : undefined;
  return ({ index }) => (h1 && index < h1.element.index ? REVIEW : undefined);
}

const none: Rule = {
  ...headingRule,
  id: 'heading-none',
  severity: WARNING,
  related: ['1.3.1', '2.4.10'],
  summary: 'The page has no headings.',
  advice: 'Give the page an h1, and each section a heading. People who use screen readers skim by them.',
  *check(page, { headings }) {
    if (headings.length === 0) yield { element: bodyOf(page), message: 'The page has no headings.' };
  },
};

const noH1: Rule = {
  ...headingRule,
  id: 'heading-no-h1',
  severity: WARNING,
  summary: 'The page has headings, but none of level 1.',
  advice: 'Make the heading of the main content an h1.',
  *check(page, { headings }) {
    if (headings.length > 0 && !headings.some(({ level }) => level === 1)) {
      yield { element: bodyOf(page), message: 'The page has no level 1 heading.' };
    }
  },
};

const firstLevel: Rule = {
  ...headingRule,
  id: 'heading-first-level',
  severity: WARNING,
  summary: 'The first heading is below level 2.',
  advice: 'Start with an h1 or an h2, and set its size with CSS.',
  *check(page, { headings }) {
    const [first] = outlineOf(headings);
    if (first && first.level > 2)
      yield {
        element: first.element,
        message: `The first heading is of level ${first.level}.`,
        severity: doubtTest(page, headings)(first.element),
      };
  },
};

const order: Rule = {
  ...headingRule,
  id: 'heading-order',
  severity: WARNING,
  summary: 'A heading skips a level.',
  advice: 'Go down one level at a time, and set sizes with CSS.',
  *check(page, { headings }) {
    const doubtOf = doubtTest(page, headings);
    let previous = Infinity;
    const outline = new Set(outlineOf(headings));
    for (const heading of headings) {
      const { element, level } = heading;
      // A closed heading skips nothing, but the next may rely on it.
      if (!outline.has(heading)) {
        previous = Math.max(previous, level);
        continue;
      }
      if (level > previous + 1)
        yield {
          element,
          message: `A level ${level} heading follows one of level ${previous}.`,
          severity: doubtOf(element),
        };
      previous = level;
    }
  },
};

const tooLong: Rule = {
  ...headingRule,
  id: 'heading-too-long',
  severity: REVIEW,
  related: ['2.4.6'],
  summary: `A heading is longer than ${MAX_HEADING_LENGTH} characters.`,
  advice: 'Shorten it. If it is a paragraph that should stand out, make it a paragraph and style it.',
  *check(_, { headings }) {
    for (const { element, name } of headings) {
      if (name.length <= MAX_HEADING_LENGTH) continue;
      yield { element, message: `The heading ${quote(name)} is longer than ${MAX_HEADING_LENGTH} characters.` };
    }
  },
};

const BOLD_STYLE = /font-weight: ?(?:bold|[6-9]00)/i;
/** Bold text has other jobs in these. */
const NO_PLACE_FOR_HEADINGS = setOf('a blockquote button caption figcaption label legend li summary td th');

function isAllBold(element: Element): boolean {
  if (element.is('a')) return false;
  if (element.is('b') || element.is('strong') || BOLD_STYLE.test(element.attribute('style') ?? ''))
    return !element.child('a');
  // Something without content, such as a submit button or an image, has no bold text, yet may have a name.
  if (element.childNodes.length === 0)
    return element.is('br') || (element.role === 'generic' && !hasAuthorName(element));
  return element.childNodes.every((node) => (isElement(node) ? isAllBold(node) : !isText(node) || isBlank(node.value)));
}

const fake: Rule = {
  ...headingRule,
  id: 'heading-fake',
  severity: REVIEW,
  summary: 'A short paragraph in bold looks like a heading, but is not marked as one.',
  advice: 'If it introduces what follows, make it a heading of the right level.',
  *check(page) {
    for (const element of page.withRole('paragraph')) {
      const isLast = !element.parent || element.lastIndex === element.parent.lastIndex;
      if (isLast || !isAllBold(element)) continue;
      const text = page.names.contentOf(element);
      if (text.length > MAX_FAKE_HEADING_LENGTH || !hasWords(text) || /[.!,;。]$/.test(text)) continue;
      if (page.findInside(element, (inner) => inner.is('img'))) continue;
      if (element.ancestor(({ tagName, role }) => NO_PLACE_FOR_HEADINGS.has(tagName) || role === 'heading')) continue;
      yield { element, message: `The bold paragraph ${quote(text)} looks like a heading.` };
    }
  },
};

export const HEADING_QUALITY_RULES = [none, noH1, firstLevel, order, tooLong, fake];
