import type { Element } from '../dom/element';
import { setOf } from '../text';

/** No style makes these part of the content. */
const NEVER_DRAWN = setOf(
  'head script style template noscript noembed noframes title meta link base param datalist rp',
);
const NEVER_DRAWN_IN_SVG = setOf('defs symbol clipPath mask pattern marker filter metadata title desc script style');

export function isNeverDrawn(element: Element): boolean {
  return (element.isSvg ? NEVER_DRAWN_IN_SVG : NEVER_DRAWN).has(element.tagName);
}

/** Whether it is left undrawn whatever its style. What is inside a player is for browsers that lack one. */
export function hasNoBox(element: Element, parent: Element): boolean {
  if (parent.tagName === 'video' || parent.tagName === 'audio' || element.unslotted) return true;
  if (parent.tagName === 'object' && parent.has('data')) return true;
  if (element.tagName === 'audio' && !element.has('controls')) return true;
  return isNeverDrawn(element) || element.inputType === 'hidden';
}
