import { remembering } from '../collections';
import type { Element } from '../dom/element';
import { purposeIn } from './purpose';

/** By tag or by role. The main content is no region, so that wrapping it in a main element changes nothing. */
const LANDMARKS = new Map(
  Object.entries({
    header: 'header',
    banner: 'header',
    footer: 'footer',
    contentinfo: 'footer',
    nav: 'nav',
    navigation: 'nav',
    aside: 'aside',
    complementary: 'aside',
    dialog: 'dialog',
    alertdialog: 'dialog',
  }),
);

const MAX_LANDMARKS_LENGTH = 60;

/** Says where in a page's layout an element stands, in terms that wrappers and the page's own content leave alone. */
export class Regions {
  private readonly landmarksIn = remembering((element: Element | undefined): string => {
    if (!element) return '';
    const outer = this.landmarksIn(element.parent);
    const landmark = landmarkOf(element);
    if (!landmark || outer.endsWith(landmark) || outer.length > MAX_LANDMARKS_LENGTH) return outer;
    const isArticlePart = (landmark === 'header' || landmark === 'footer') && element.parent?.is('article');
    return isArticlePart ? outer : `${outer}/${landmark}`;
  });

  private readonly nearestPurpose = remembering((element: Element | undefined): string => {
    // The classes of these say what kind of page it is.
    if (!element || element.is('body') || element.role === 'main' || element.is('article')) return '';
    return ownPurpose(element) || (landmarkOf(element) ? '' : this.nearestPurpose(element.parent));
  });

  /** From the outside in, such as "/footer/nav". */
  landmarksAround(element: Element): string {
    return this.landmarksIn(element.parent);
  }

  /** What the nearest ancestor that names a purpose is for, such as "sidebar". Many sites have no other landmarks. */
  purposeAround(element: Element): string {
    return this.nearestPurpose(element.parent);
  }
}

function landmarkOf({ explicitRole, tagName }: Element): string | undefined {
  return LANDMARKS.get(explicitRole ?? '') ?? LANDMARKS.get(tagName);
}

export function ownPurpose(element: Element): string {
  return purposeIn(`${element.attribute('id') ?? ''} ${element.attribute('class') ?? ''}`);
}
