// Many loaders repeat an image inside noscript, with its real address.
import { Document } from '../dom/document';
import type { Element } from '../dom/element';
import { tidy } from '../text';

/** A twin is one image, with all its sizes. */
const MAX_LENGTH = 8_000;
/** Setting up a parser costs about as much as reading this many characters. */
const STEPS_TO_START = 200;

/** The image in a noscript beside this one or beside its wrapper, if it has the same alt text. */
export function noscriptTwin(image: Element, document: Document): Element | undefined {
  if (document.tagged('noscript').length === 0) return undefined;
  const { parent } = image;
  const wrapper = parent && (parent.is('picture') || parent.lastIndex === parent.index + 1) ? [parent] : [];
  const altOf = (element: Element): string => tidy(element.attribute('alt') ?? '');

  for (const place of [image, ...wrapper]) {
    const following = document.elements[place.lastIndex + 1];
    for (const neighbour of [following?.previous === place ? following : undefined, place.previous]) {
      const twin = neighbour?.is('noscript') ? imageIn(neighbour.ownText, document) : undefined;
      if (twin && (altOf(twin) === altOf(image) || !twin.has('alt')) && !isBeacon(twin)) return twin;
    }
  }
  return undefined;
}

function imageIn(html: string, { budget }: Document): Element | undefined {
  const start = html.length > MAX_LENGTH ? -1 : html.search(/<img\s/i);
  if (start < 0) return undefined;
  budget.spend(STEPS_TO_START + html.length);
  // Without tags that follow it, no markup can be too deep or too large.
  return new Document(html.slice(start).replace(/>\s*<[^]*/, '>')).tagged('img')[0];
}

function isBeacon(image: Element): boolean {
  return /^[01]$/.test(image.attribute('width') ?? '') || /display: ?none|-9999/.test(image.attribute('style') ?? '');
}
