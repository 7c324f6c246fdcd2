export type XmlFormat = 'urlset' | 'index' | 'rss' | 'atom';

/** What a file turned out to be. Its name and Content-Type are wrong too often to be asked. */
export type SitemapFormat = XmlFormat | 'text' | 'html' | 'unknown';

export function isSitemap(format: SitemapFormat): boolean {
  return format !== 'html' && format !== 'unknown';
}

/** A file must show what it is within this many characters. */
export const SNIFF_LENGTH = 64 * 1024;

export const TEXT_ENTRY = /^[ \t]*https?:\/\//im;

const ROOTS: Partial<Record<string, XmlFormat>> = {
  urlset: 'urlset',
  // People also paste a few entries without the element around them.
  url: 'urlset',
  sitemapindex: 'index',
  rss: 'rss',
  rdf: 'rss',
  feed: 'atom',
};

const COMMENT_OR_TAG = /<!--[^]*?(?:-->|$)|<(?:[\w-]+:)?(\w+|!doctype html)[\s>]|<(\w+)\/>/gi;

export type Sniffed = { format: XmlFormat; start: number } | { format: 'text' | 'html' | 'unknown' };

/** Looks for the root element past whatever a server printed before it, such as a PHP warning. */
export function sniff(head: string): Sniffed {
  for (const match of head.matchAll(COMMENT_OR_TAG)) {
    const name = (match[1] ?? match[2] ?? '').toLowerCase();
    if (['!doctype html', 'html', 'head', 'body'].includes(name)) return { format: 'html' };
    const format = Object.hasOwn(ROOTS, name) ? ROOTS[name] : undefined;
    if (format) return { format, start: match.index };
  }
  return { format: !head.trimStart().startsWith('<') && TEXT_ENTRY.test(head) ? 'text' : 'unknown' };
}
