import { screenOf } from '../aria/names';
import { isInline } from '../css/inline';
import { isMarkedForScreenReaders } from '../css/out-of-sight';
import { isElement, isText, type Element } from '../dom/element';
import { RESULT_LIMITS } from '../limits';
import type { Page } from '../page';
import { tidy } from '../text';

const LIGATURE_CLASS = /(?:^|\s)(?:material-(?:icons|symbols)|google-symbols|mat-ligature|ligature)/;

/** Whether its text is the name of an icon, which a font draws in its place. */
export function isLigatureIcon(element: Element): boolean {
  return (
    element.tagName === 'mat-icon' ||
    element.tagName === 'md-icon' ||
    LIGATURE_CLASS.test(element.attribute('class') ?? '')
  );
}

/** The words that a sighted visitor reads in an element. */
export function visibleText(element: Element, page: Page): string {
  const screen = screenOf(element);
  let text = '';
  const visit = (outer: Element): void => {
    if (outer.undisplayedOn & screen || outer.outOfSight || (outer.isSvg && outer.tagName === 'svg')) return;
    if (isLigatureIcon(outer) || isMarkedForScreenReaders(outer)) return;
    const edge = isInline(outer, page.styles, screen) ? '' : ' ';
    text += edge;
    for (const node of outer.childNodes) {
      page.budget.spend(1);
      if (text.length > RESULT_LIMITS.text) return;
      if (isElement(node)) visit(node);
      else if (isText(node) && !outer.unseenOn(screen)) text += node.value.replace(/\s+/g, ' ');
    }
    text += edge;
  };
  visit(element);
  return tidy(text);
}
