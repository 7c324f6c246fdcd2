import type { Document } from '../dom/document';
import type { Element } from '../dom/element';
import { DESKTOP, EVERY_SCREEN, NO_SCREEN, PHONE, type Screens } from '../screens';
import { cascade, type Aspect } from './cascade';
import { hasNoBox } from './never-drawn';
import { isOffScreen, isOutOfSight, OUT_OF_SIGHT_DECLARATIONS } from './out-of-sight';
import { ANIMATION_DECLARATIONS, awaitsEntrance, pageWrappers, withAnimationsEnded } from './revealed';
import type { Styles } from './styles';

const VISIBILITY: Aspect = {
  declarations: new RegExp(
    String.raw`(?:display|visibility|content)\s*:|${OUT_OF_SIGHT_DECLARATIONS}|${ANIMATION_DECLARATIONS}`,
  ),
  prepare: withAnimationsEnded,
};

export interface Visibility {
  styles: Styles;
  /** Something that the HTML hides was taken as shown, since a script or an animation reveals it. */
  isAnyRevealed: boolean;
}

/** Works out for each element whether it is hidden, on which screens, and from whom. */
export function markHidden(document: Document): Visibility {
  const styles = cascade(document, VISIBILITY);
  // A page that hides the whole of itself does so until a script has run, and must not pass for clean.
  const body = document.runsScripts ? document.root.child('body') : undefined;
  const revealed = new Set<Element>();

  const markAll = (): void => {
    document.root.ariaHidden = !document.runsScripts && document.root.keyword('aria-hidden') === 'true';
    for (const element of document.elements) {
      if (element.parent && element !== body) mark(element, element.parent, styles, revealed.has(element));
    }
  };

  if (document.runsScripts) for (const each of styles.elements) if (awaitsEntrance(each, styles)) revealed.add(each);
  markAll();
  const wrappers = document.runsScripts ? pageWrappers(document) : [];
  for (const wrapper of wrappers) revealed.add(wrapper);
  if (wrappers.length > 0) markAll();
  markUnusedAreas(document);
  return { styles, isAnyRevealed: revealed.size > 0 };
}

function mark(element: Element, parent: Element, styles: Styles, isRevealed: boolean): void {
  element.undisplayedOn = hasNoBox(element, parent) ? EVERY_SCREEN : parent.undisplayedOn;
  element.invisibleOn = parent.invisibleOn;
  element.sometimesUnseen = parent.sometimesUnseen;
  element.offScreen = parent.offScreen;
  element.outOfSight = parent.outOfSight;
  element.inert = parent.inert || element.has('inert');
  element.ariaHidden =
    parent.ariaHidden || (element.ariaAttributes.length > 0 && element.keyword('aria-hidden') === 'true');
  if (isRevealed) return;

  if (!styles.has(element) && element.isHtml) {
    if (isUndisplayed(element, undefined)) element.undisplayedOn = EVERY_SCREEN;
    return;
  }
  applyStyle(element, parent, styles);
  if (element.unseenOn(PHONE) === parent.unseenOn(PHONE) && element.unseenOn(DESKTOP) === parent.unseenOn(DESKTOP))
    return;
  if (element.unseen) return;
  for (let outer: Element | undefined = parent; outer && !outer.variesByScreen; outer = outer.parent) {
    outer.variesByScreen = true;
  }
}

function applyStyle(element: Element, parent: Element, styles: Styles): void {
  const screensWhere = (test: (screen: Screens) => boolean): Screens =>
    (test(PHONE) ? PHONE : NO_SCREEN) | (test(DESKTOP) ? DESKTOP : NO_SCREEN);
  /** What is hidden on both screens may be seen on a third, or in a wider container. */
  const unlessShownElsewhere = (hiddenOn: Screens, property: string, shows: RegExp): Screens => {
    if (hiddenOn !== EVERY_SCREEN || !styles.rivals(element, property).some(({ value }) => shows.test(value)))
      return hiddenOn;
    element.sometimesUnseen = true;
    return NO_SCREEN;
  };

  const undisplayedOn = screensWhere((screen) => isUndisplayed(element, styles.value(element, 'display', screen)));
  const invisibleOn = screensWhere(
    (screen) => isInvisible(element, styles.value(element, 'visibility', screen)) ?? (parent.invisibleOn & screen) > 0,
  );
  element.undisplayedOn |= unlessShownElsewhere(undisplayedOn, 'display', /^(?!none$)/i);
  element.invisibleOn = unlessShownElsewhere(invisibleOn, 'visibility', /^visible$/i);
  element.offScreen ||= isOffScreen(element, styles);
  element.outOfSight ||= element.offScreen || isOutOfSight(element, styles);
}

function isUndisplayed(element: Element, display: string | undefined): boolean {
  if (display !== undefined && !display.startsWith('revert')) return display === 'none';
  if (!element.isHtml) return element.keyword('display') === 'none';
  return element.has('hidden') || (element.tagName === 'dialog' ? !element.has('open') : element.has('popover'));
}

/** Nothing if it inherits the answer. */
function isInvisible(element: Element, declared: string | undefined): boolean | undefined {
  const visibility = declared ?? (element.isSvg ? element.keyword('visibility') : undefined);
  if (visibility === 'hidden' || visibility === 'collapse') return true;
  return visibility === 'visible' || visibility === 'initial' ? false : undefined;
}

/** An area is shown by the image that uses its map. */
function markUnusedAreas(document: Document): void {
  const images = document.having('usemap').filter((image) => !image.hidden);
  const used = new Set(images.map((image) => image.attribute('usemap')));
  const isUsedMap = (map: Element): boolean =>
    map.is('map') && ['name', 'id'].some((key) => map.has(key) && used.has(`#${map.attribute(key) ?? ''}`));
  for (const area of document.tagged('area')) if (!area.ancestor(isUsedMap)) area.undisplayedOn = EVERY_SCREEN;
}
