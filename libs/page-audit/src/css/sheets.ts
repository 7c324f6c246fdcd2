import type { Document } from '../dom/document';
import type { Element } from '../dom/element';

export interface Sheet {
  css: string;
  media: string;
  /** The shadow trees that it is in. Nothing stands for the document. */
  hosts: Set<Element | undefined>;
}

/** A page's own style elements. A component often brings its own each time that it is used, and that is read once. */
export function sheetsOf(document: Document): Sheet[] {
  const sheets = new Map<unknown, Sheet>();
  // Of sheets with titles, browsers apply those that have the first.
  let chosenTitle: string | undefined;
  for (const style of document.tagged('style')) {
    const title = style.attribute('title');
    if (title && title !== (chosenTitle ??= title)) continue;
    if ((style.keyword('type') || 'text/css') !== 'text/css') continue;
    const css = style.ownText;
    // React holds back the styles of a streamed segment in this way, until it is in its place.
    const media = style.has('data-precedence') ? '' : (style.keyword('media') ?? '');
    // Only the last copy can win anything, but the first decides the order of layers.
    const key = media || (!style.host && /@layer/i.test(css)) ? style : css;
    const sheet = sheets.get(key) ?? { css, media, hosts: new Set() };
    sheet.hosts.add(style.host);
    sheets.delete(key);
    sheets.set(key, sheet);
  }
  return [...sheets.values()];
}

/** Whether a stylesheet that we do not fetch applies to a screen. */
export function hasUnreadStyles(document: Document): boolean {
  // A sheet that is not to hold up the page is linked for print or only preloaded, and a script then switches it on.
  const applies = (link: Element): boolean =>
    /\bstyle(?:sheet)?\b/.test(`${link.keyword('rel') ?? ''} ${link.keyword('as') ?? ''}`) &&
    (link.keyword('media') !== 'print' || link.has('onload'));
  return (
    document.tagged('link').some(applies) ||
    document.tagged('style').some(({ ownText }) => /@import/i.test(ownText)) ||
    document.tagged('noscript').some(({ ownText }) => /\bstylesheet\b/i.test(ownText))
  );
}
