import { isInline } from '../css/inline';
import { isElement, isText, type Element } from '../dom/element';
import type { Page } from '../page';
import { DESKTOP } from '../screens';
import { setOf, tidy } from '../text';

/** The running text of one block, less what is marked as another language. */
export interface Passage {
  element: Element;
  text: string;
}

const NOT_PROSE = setOf('address cite code kbd math pre samp select svg textarea var');
/** A detector needs no more. */
const MAX_LENGTH = 400;

/** By the element whose lang attribute they come under. */
export function readPassages(page: Page): Map<Element, Passage[]> {
  const byOwner = new Map<Element, Passage[]>();
  const visit = (element: Element, outer: Passage | undefined, outerList: Passage[]): void => {
    if (element.undisplayed || NOT_PROSE.has(element.tagName)) return;
    const hasLanguage = element.language !== element.parent?.language || !element.parent;
    const passages = hasLanguage ? [] : outerList;
    if (hasLanguage) byOwner.set(element, passages);
    const isPart = outer && !hasLanguage && isInline(element, page.styles, DESKTOP);
    const passage = isPart ? outer : { element, text: '' };

    if (element.tagName === 'img') passage.text += element.attribute('alt') ?? '';
    for (const node of element.childNodes) {
      if (isElement(node)) visit(node, passage, passages);
      else if (passage.text.length < 2 * MAX_LENGTH && isText(node) && !element.invisible) passage.text += node.value;
    }
    if (isPart || !/\S/.test(passage.text)) return;
    passages.push({ element, text: tidy(passage.text.slice(0, 2 * MAX_LENGTH)).slice(0, MAX_LENGTH) });
  };
  visit(page.root, undefined, []);
  return byOwner;
}
