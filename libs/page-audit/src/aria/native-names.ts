import { addTo } from '../collections';
import type { Document } from '../dom/document';
import type { Element } from '../dom/element';
import { setOf, unlessBlank } from '../text';

const LABELABLE = setOf('button input meter output progress select textarea');
const TEXT_ROLES = setOf('combobox searchbox spinbutton textbox');
const CAPTION_OF = new Map([
  ['fieldset', 'legend'],
  ['table', 'caption'],
]);

/** The form control that a label element is tied to. A label never reaches into or out of a shadow tree. */
export function controlOf(label: Element, document: Document): Element | undefined {
  const isLabelable = (element: Element): boolean =>
    LABELABLE.has(element.tagName) && element.inputType !== 'hidden' && element.host === label.host;
  const id = label.attribute('for');
  const control = id === undefined ? document.findInside(label, isLabelable) : document.withId(id, label);
  return control && isLabelable(control) ? control : undefined;
}

/** Each form control's label elements. */
export function findLabels(document: Document): Map<Element, Element[]> {
  const labels = new Map<Element, Element[]>();
  for (const label of document.tagged('label')) {
    const control = controlOf(label, document);
    if (control) addTo(labels, control, label);
  }
  return labels;
}

export function captionOf(element: Element): Element | undefined {
  const tagName = CAPTION_OF.get(element.tagName);
  return tagName === undefined ? undefined : element.child(tagName);
}

/** The name that HTML or SVG gives an element, other than through labels and captions (HTML-AAM section 4.1). */
export function nativeName(element: Element, document: Document): string | undefined {
  if (element.isSvg) return svgName(element, document);
  switch (element.tagName) {
    case 'img':
    case 'area':
      return element.attribute('alt');
    case 'option':
    case 'optgroup':
      return element.attribute('label');
    case 'input':
      return inputName(element);
    default:
      return undefined;
  }
}

/** What names an element when all else fails. */
export function lastResortName(element: Element): string | undefined {
  const title = unlessBlank(element.attribute('title'));
  const takesText = TEXT_ROLES.has(element.role ?? '') || element.inputType === 'password';
  if (title !== undefined || !takesText) return title;
  return unlessBlank(element.attribute('placeholder')) ?? element.attribute('aria-placeholder');
}

/** What a control contributes when it stands inside another's label (accname step 2C); nothing if it is no control. */
export function controlValue(element: Element, document: Document): string | undefined {
  switch (element.role) {
    case 'textbox':
    case 'searchbox':
    case 'combobox':
    case 'listbox':
      if (element.is('select')) return chosenOption(element, document)?.ownText;
      return element.is('textarea') ? element.ownText : element.attribute('value');
    case 'slider':
    case 'spinbutton':
      return element.attribute('aria-valuetext') ?? element.attribute('aria-valuenow') ?? element.attribute('value');
    default:
      return undefined;
  }
}

function chosenOption(select: Element, document: Document): Element | undefined {
  return (
    document.findInside(select, (option) => option.has('selected')) ??
    document.findInside(select, (option) => option.is('option'))
  );
}

function inputName(input: Element): string | undefined {
  const value = input.attribute('value');
  switch (input.inputType) {
    case 'submit':
      return value ?? 'Submit';
    case 'reset':
      return value ?? 'Reset';
    case 'button':
      return value;
    case 'image':
      return input.attribute('alt');
    default:
      return undefined;
  }
}

function svgName(element: Element, document: Document): string | undefined {
  const title = element.child('title');
  if (title || element.tagName !== 'use') return title?.ownText;
  const address = element.attribute('href');
  const original = address?.startsWith('#') ? document.withId(address.slice(1), element) : undefined;
  if (!original) return undefined;
  return (
    original.attribute('aria-label') ?? document.findInside(original, ({ tagName }) => tagName === 'title')?.ownText
  );
}
