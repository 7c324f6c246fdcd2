import { remembering } from '../collections';
import type { Element } from '../dom/element';
import type { Page } from '../page';

/** Attributes with which Angular, Vue, Alpine, Knockout and translation scripts supply a text later. */
const BINDING =
  /^(?:data-)?(?:(?:ng|v|x)-(?:bind|text|html|attr)|bind$|i18n|l10n|translate-)|^data-translate$|^[:[](?:attr\.)?(?:alt|title|aria-|value|placeholder|id\b|inner|text)/;

/** Whether a value is a template that a script has yet to fill in. */
export function isTemplate(value: string): boolean {
  return /\{\{|\$\{|<%|\{%/.test(value);
}

/** A custom element's script can give it a role and content that the HTML does not show. */
export function isCustomElement(element: Element): boolean {
  return element.isHtml && element.tagName.includes('-');
}

/** Returns a test of whether something that we do not run or fetch may yet give an element its name. */
export function namedLaterTest(page: Page): (element: Element) => boolean {
  const isFilledLater = (part: Element): boolean =>
    part.attrs.some(({ name }) => BINDING.test(name)) ||
    (part.is('template') && part.has('shadowrootmode')) ||
    (isCustomElement(part) && !part.hidden);
  const holdsSomethingFilledLater = remembering(
    (part: Element) => isFilledLater(part) || page.findInside(part, isFilledLater) !== undefined,
  );
  return (element) => [element, ...page.referredToBy(element, 'aria-labelledby')].some(holdsSomethingFilledLater);
}

export function hasExternalStyles(page: Page): boolean {
  return page
    .tagged('link')
    .some((link) => /\bstyle(?:sheet)?\b/.test(`${link.keyword('rel') ?? ''} ${link.keyword('as') ?? ''}`));
}
