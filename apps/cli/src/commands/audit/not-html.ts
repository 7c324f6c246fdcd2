const HEAD_LENGTH = 2048;

const OTHER_FORMATS: [sign: RegExp, what: string][] = [
  [/^$/, 'it is empty'],
  [/^%PDF-/, 'it is a PDF'],
  [/\0/, 'it is a binary file'],
  [/^\{\\rtf/, 'it is rich text. Save the page as plain HTML'],
  [/^(From|MIME-Version): [^]*multipart\/related/i, 'it is an MHTML archive. Save the page as "HTML only"'],
  [/^(\{\s*"|\[\s*[{"])/, 'it is JSON'],
  [
    /^(<\?xml[^>]*>\s*)?(<[!?][^>]*>\s*){0,9}<(svg[^>]* xmlns=|urlset|sitemapindex|rss|feed)/,
    'it is another kind of XML',
  ],
];

/** A whole page or a fragment has at least one of these. */
const COMMON_TAG =
  /<(!doctype html|html|head|title|meta|body|main|nav|header|footer|section|article|div|span|p|h[1-6]|a|img|svg|iframe|object|video|ul|ol|table|form|input|select|textarea|button|script|style|\w+-[\w-]+)[\s/>]/i;

/** An HTML parser accepts anything, and would report that a PDF lacks a title. Undefined if `text` may be HTML. */
export function whyNotHtml(text: string): string | undefined {
  const head = text.trimStart().slice(0, HEAD_LENGTH);
  const other = OTHER_FORMATS.find(([sign]) => sign.test(head));
  return other?.[1] ?? (COMMON_TAG.test(text) ? undefined : 'it has no HTML elements');
}
