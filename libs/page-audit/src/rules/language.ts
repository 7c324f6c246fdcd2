import languageSubtags from 'language-subtag-registry/data/json/language.json';
import { isElement, isText, type Element } from '../dom/element';
import type { Page } from '../page';
import { ERROR, REVIEW } from '../rule-description';
import { isBlank, quote } from '../text';
import { isTemplate } from './doubt';
import type { Issue, Rule } from './rule';

/** The registry lists these as one range. */
const PRIVATE_USE = /^q[a-t][a-z]$/;

/** Only the first subtag is judged, as that is what chooses a screen reader's voice. */
function isKnownLanguage(tag: string): boolean {
  const [primary = ''] = tag.trim().toLowerCase().split('-', 1);
  return /^[a-z]+$/.test(primary) && (Object.hasOwn(languageSubtags, primary) || PRIVATE_USE.test(primary));
}

function unknownLanguage(element: Element, tag: string): Issue {
  return {
    element,
    message: `${quote(tag)} is not a known language tag.`,
    severity: isTemplate(tag) ? REVIEW : undefined,
  };
}

/** Whether any text that is shown or announced takes its language from this element. */
function governsText(element: Element, page: Page): boolean {
  if (element.undisplayed) return false;
  const isAnnounced = !element.hidden && element.role !== 'none';
  if (isAnnounced && element.role !== 'generic' && !element.childNodes.some(isElement) && page.names.of(element))
    return true;
  if (isAnnounced && !isBlank(`${element.attribute('aria-label') ?? ''}${page.names.descriptionOf(element)}`))
    return true;

  const showsText = !element.invisible && !(element.ariaHidden && element.offScreen) && !element.is('iframe');
  return element.childNodes.some((node) =>
    isElement(node)
      ? !node.attribute('lang') && governsText(node, page)
      : showsText && isText(node) && !isBlank(node.value),
  );
}

const pageLanguage: Rule = {
  id: 'page-language',
  severity: ERROR,
  actRules: ['b5c3f8'],
  wcag: ['3.1.1'],
  summary: 'The page does not state its language.',
  advice: 'Add a lang attribute to the html element, such as lang="en".',
  *check({ root, isHtmlPage }) {
    if (isHtmlPage && isBlank(root.attribute('lang'))) {
      yield { element: root, message: 'The html element does not state the language of the page.' };
    }
  },
};

const pageLanguageValid: Rule = {
  id: 'page-language-valid',
  severity: ERROR,
  actRules: ['bf051a'],
  wcag: ['3.1.1'],
  summary: 'The language of the page is not a known one.',
  advice: 'Use a BCP 47 tag with a hyphen between its parts, such as "en" or "pt-BR".',
  *check({ root }) {
    const tag = root.attribute('lang') ?? '';
    if (!isBlank(tag) && !isKnownLanguage(tag)) yield unknownLanguage(root, tag);
  },
};

const partLanguageValid: Rule = {
  id: 'part-language-valid',
  severity: ERROR,
  actRules: ['de46e4'],
  wcag: ['3.1.2'],
  summary: 'The language of a part of the page is not a known one.',
  advice: pageLanguageValid.advice,
  *check(page) {
    for (const element of page.having('lang')) {
      const tag = element.attribute('lang');
      if (!tag || !element.parent || !element.isHtml || isKnownLanguage(tag)) continue;
      if (governsText(element, page)) yield unknownLanguage(element, tag);
    }
  },
};

export const LANGUAGE_RULES = [pageLanguage, pageLanguageValid, partLanguageValid];
