// Content that is hidden only for the first moments is what visitors get, and is audited.
import { isPopup } from '../aria/popups';
import type { Document } from '../dom/document';
import { isText, type Element } from '../dom/element';
import { isNeverDrawn } from './never-drawn';
import type { Declaration } from './read-css';
import type { StyleRule, Stylesheets } from './style-rules';
import type { Styles } from './styles';

export const ANIMATION_DECLARATIONS = String.raw`animation\s*:[^;]{0,200}\b(?:forwards|both)\b`;

/** The words by which libraries and themes mark what they bring in as it scrolls into view. */
const ENTRANCE =
  /(?:^|[\s_-])(?:wow|aos|sal|sr-id|waypoint|elementor-invisible|anim|reveal|appear|entrance|in-?view|fade-?(?:in|up)|slide-?(?:in|up)|scroll-trigger|load-hidden)/i;

/** A page has room for this much text beside its content: a spinner's label, a skip link, a notice. */
const MAX_TEXT_WHILE_WAITING = 200;

/** Gives an element whose animation keeps its last frame what that frame shows. */
export function withAnimationsEnded({ rules, lastFrames }: Stylesheets): StyleRule[] {
  const shows = ({ property, value }: Declaration): boolean =>
    property === 'visibility' ? value === 'visible' : property === 'opacity' && parseFloat(value) > 0;
  const ends = new Map(
    lastFrames.map(({ animation, declarations }) => [animation, declarations.filter(shows).slice(-2)]),
  );
  const ended = (declaration: Declaration): Declaration[] => {
    if (declaration.property !== 'animation') return [declaration];
    const frame = declaration.value.split(/[\s,]+/).flatMap((word) => ends.get(word) ?? []);
    // An animation outranks every ordinary declaration.
    return frame.map((each) => ({ ...each, important: true }));
  };
  return rules.map((rule) => ({ ...rule, declarations: rule.declarations.flatMap(ended) }));
}

/** Whether it keeps its room on the page, unseen, until a script starts its entrance animation. */
export function awaitsEntrance(element: Element, styles: Styles): boolean {
  const isUnseen = styles.value(element, 'visibility') === 'hidden' || styles.value(element, 'opacity') === '0';
  if (!isUnseen || styles.value(element, 'display') === 'none' || element.has('hidden')) return false;
  const isMarked = element.attrs.some(({ name, value }) => ENTRANCE.test(name === 'class' ? value : name));
  return isMarked && !isPopup(element);
}

/** The hidden elements around a page's content, without which a visitor would have next to nothing. */
export function pageWrappers(document: Document): Element[] {
  const mains = [
    ...document.tagged('main'),
    ...document.having('role').filter((each) => each.keyword('role') === 'main'),
  ];
  const [main, h1] = [mains, document.tagged('h1')].map((all) => (all.every(({ unseen }) => unseen) ? all : []));
  const wrapperOf = (inner: Element | undefined): Element[] => {
    const chain = [];
    for (let outer = inner; outer?.unseen; outer = outer.parent) chain.push(outer);
    return chain.some(isPopup) ? [] : chain;
  };
  if (main?.[0]) return wrapperOf(main[0]);

  const hasHeading = ['h1', 'h2', 'h3'].some((tagName) => document.tagged(tagName).some(({ unseen }) => !unseen));
  if (!h1?.[0] && hasHeading) return [];
  const { shown, largest } = measureText(document);
  const chain = wrapperOf(h1?.find((heading) => largest?.element.contains(heading)) ?? largest?.element);
  const isThePage =
    chain[0]?.is('h1') || (!hasHeading && shown <= MAX_TEXT_WHILE_WAITING && holdsContent(largest, shown));
  return isThePage && largest && largest.length > shown ? chain : [];
}

interface Held {
  element: Element;
  length: number;
}

/** An application's shell has hidden messages too, but no long ones. */
function holdsContent(held: Held | undefined, shown: number): boolean {
  return held !== undefined && held.length > Math.max(MAX_TEXT_WHILE_WAITING, 4 * shown);
}

/** How much text is shown, and the hidden element that holds the most. */
function measureText({ elements }: Document): { shown: number; largest: Held | undefined } {
  let shown = 0;
  let held: Held | undefined;
  let largest: Held | undefined;
  for (const element of elements) {
    if (isNeverDrawn(element)) continue;
    const length = element.childNodes.reduce((sum, node) => sum + (isText(node) ? node.value.trim().length : 0), 0);
    if (!element.unseen) {
      shown += length;
      continue;
    }
    if (!held?.element.contains(element)) held = { element, length: 0 };
    held.length += length;
    if (held.length > (largest?.length ?? 0)) largest = held;
  }
  return { shown, largest };
}
