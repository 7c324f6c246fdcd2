import type { Document } from '../dom/document';
import type { Element } from '../dom/element';
import { setOf } from '../text';
import type { Style, Styles } from './cascade';

/** No style makes these part of the content. */
const NEVER_DRAWN = setOf(
  'head script style template noscript noembed noframes title meta link base param datalist rp',
);
const NEVER_DRAWN_IN_SVG = setOf('defs symbol clipPath mask pattern marker filter metadata title desc script style');
const OFF_SCREEN = /^-(?:(?:999|\d{4,})px|\d{3,}(?:r?em|%|v[wh]))$/;

/** Works out for each element whether it is hidden, and from whom. */
export function markHidden(document: Document, styles: Styles): void {
  const hasScripts = document.tagged('script').length > 0;

  for (const element of document.elements) {
    const { parent } = element;
    // A page that hides the whole of itself does so until a script has run, and must not pass for clean.
    if (!parent || (hasScripts && element.is('body'))) {
      element.ariaHidden = !hasScripts && element.keyword('aria-hidden') === 'true';
      continue;
    }
    const style = styles.byElement.get(element);
    const undisplayed = isUndisplayed(element, style);
    const invisible = isInvisible(element, style) ?? parent.invisible;
    element.undisplayed =
      parent.undisplayed || hasNoBox(element, parent) || (undisplayed && !isSometimesShown(style, 'display'));
    element.invisible = invisible && !isSometimesShown(style, 'visibility');
    element.sometimesUnseen =
      parent.sometimesUnseen || (undisplayed && !element.undisplayed) || (invisible && !element.invisible);
    element.offScreen = parent.offScreen || (style !== undefined && isOffScreen(style));
    element.inert = parent.inert || element.has('inert');
    element.ariaHidden =
      parent.ariaHidden || (element.ariaAttributes.length > 0 && element.keyword('aria-hidden') === 'true');
  }
  markUnusedAreas(document);
}

export function isNeverDrawn(element: Element): boolean {
  return (element.isSvg ? NEVER_DRAWN_IN_SVG : NEVER_DRAWN).has(element.tagName);
}

/** Whether it is left undrawn whatever its style. What is inside a player is for browsers that lack one. */
function hasNoBox(element: Element, parent: Element): boolean {
  if (parent.tagName === 'video' || parent.tagName === 'audio') return true;
  if (parent.tagName === 'object' && parent.has('data')) return true;
  if (element.tagName === 'audio' && !element.has('controls')) return true;
  return isNeverDrawn(element) || element.inputType === 'hidden';
}

/** Whether a rule for some screens overrides the one that hides an element. */
function isSometimesShown(style: Style | undefined, property: 'display' | 'visibility'): boolean {
  const override = style?.get(`sometimes ${property}`);
  return override !== undefined && override.rank >= (style?.get(property)?.rank ?? 0);
}

function isUndisplayed(element: Element, style: Style | undefined): boolean {
  const display = style?.get('display')?.value;
  if (display !== undefined && !display.startsWith('revert')) return display === 'none';
  if (!element.isHtml) return element.keyword('display') === 'none';
  return element.has('hidden') || (element.tagName === 'dialog' ? !element.has('open') : element.has('popover'));
}

/** Nothing if it inherits the answer. */
function isInvisible(element: Element, style: Style | undefined): boolean | undefined {
  const visibility = style?.get('visibility')?.value ?? (element.isSvg ? element.keyword('visibility') : undefined);
  if (visibility === 'hidden' || visibility === 'collapse') return true;
  return visibility === 'visible' || visibility === 'initial' ? false : undefined;
}

function isOffScreen(style: Style): boolean {
  return ['left', 'top', 'margin-left'].some((property) => OFF_SCREEN.test(style.get(property)?.value ?? ''));
}

/** An area is shown by the image that uses its map. */
function markUnusedAreas(document: Document): void {
  const images = document.having('usemap').filter((image) => !image.hidden);
  const used = new Set(images.map((image) => image.attribute('usemap')));
  const isUsedMap = (map: Element): boolean =>
    map.is('map') && ['name', 'id'].some((key) => map.has(key) && used.has(`#${map.attribute(key) ?? ''}`));
  for (const area of document.tagged('area')) area.undisplayed ||= !area.ancestor(isUsedMap);
}
