import type { Element } from '../dom/element';
import { setOf } from '../text';

const CONTROLS = setOf('button input select textarea');

export function isDisabled(element: Element): boolean {
  return CONTROLS.has(element.tagName) && (element.has('disabled') || element.inDisabledFieldset);
}

/** Whether it is the summary that opens and closes a details element. */
export function isDetailsSummary(element: Element): boolean {
  return element.is('summary') && element.parent?.is('details') === true && element.placeInType.position === 1;
}

/** NaN without a valid tabindex. */
export function tabIndexOf(element: Element): number {
  return parseInt(element.attribute('tabindex') ?? '', 10);
}

/** Whether it takes focus when it is shown. */
export function isFocusable(element: Element): boolean {
  if (isDisabled(element)) return false;
  if (CONTROLS.has(element.tagName) || !Number.isNaN(tabIndexOf(element))) return true;
  switch (element.tagName) {
    case 'a':
    case 'area':
      return element.has('href');
    case 'audio':
    case 'video':
      return element.has('controls');
    case 'summary':
      return isDetailsSummary(element);
    default:
      return ['', 'true', 'plaintext-only'].includes(element.keyword('contenteditable') ?? 'false');
  }
}

/** Whether the Tab key reaches it. */
export function isTabStop(element: Element): boolean {
  if (element.unseen || element.inert || tabIndexOf(element) < 0) return false;
  return (isFocusable(element) || element.is('iframe')) && !isFoldedAway(element);
}

function isFoldedAway(element: Element): boolean {
  for (let child = element; child.parent; child = child.parent) {
    if (child.parent.is('details') && !child.parent.has('open') && !isDetailsSummary(child)) return true;
  }
  return false;
}
