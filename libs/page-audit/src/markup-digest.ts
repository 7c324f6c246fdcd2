// Content systems send no validator, and put a new nonce or timestamp in every answer. A digest that leaves those out
// shows that a page is as it was, at a small part of the cost of parsing it.
import { createHash } from 'node:crypto';
import type { PageAudit } from './audit-html';
import { MAX_CHALLENGE_LINKS } from './condition';
import { STREAM_CALL } from './dom/streamed-segments';

// Every branch also matches at the end of the text, so that nothing which is left open is scanned twice.
const ATTRIBUTES = String.raw`(?:[^>=]+|=\s*"[^"]*"?|=\s*'[^']*'?|=)*>?`;
const COMMENT = String.raw`<!--(?:-?>|[^]*?(?:--!?>|$))`;
const TAG = String.raw`<([a-z][^\s/>]*)${ATTRIBUTES}`;
const MARKUP = new RegExp(`${COMMENT}|${TAG}`, 'gi');

/** Their content is not HTML, so nothing in it is taken for a tag or a comment. */
const END_OF_TEXT = new Map(
  'script style textarea title xmp iframe noembed noframes noscript svg math'
    .split(' ')
    .map((name) => [name, new RegExp(String.raw`</${name}[\s/>]|$`, 'gi')]),
);

const valueOf = (name: string): RegExp => new RegExp(String.raw`(?<=\s${name}=["']?)[\w+/=:.-]+`, 'i');
const NONCE = { inTag: /\snonce=/i, value: valueOf('nonce') };

/** Where an element keeps a one-time token. */
const TOKENS = new Map([
  ['script', NONCE],
  ['style', NONCE],
  ['link', NONCE],
  ['input', { inTag: /\stype=["']?hidden\b/i, value: valueOf('value') }],
  ['meta', { inTag: /\sname=["']?[\w-]{0,40}(?:csrf|token|nonce)/i, value: valueOf('content') }],
]);

/** Apart from React's moves, the audit reads what scripts say only on a page so bare that it may be a challenge or a redirect stub. */
export function digestSuffices({ totals }: Pick<PageAudit, 'totals'>): boolean {
  return totals.links > MAX_CHALLENGE_LINKS;
}

/**
 * The same for two pages that differ only in their comments, in what their scripts say, and in one-time tokens. Line
 * breaks count everywhere, since findings have lines. `servedAs` is all else that the audit is told of the page.
 */
export function markupDigest(html: string, servedAs: string): string {
  const hash = createHash('sha256').update(`${servedAs}\0`);
  let keptTo = 0;
  function replace(from: number, to: number, text = lineBreaksOf(html.slice(from, to))): void {
    hash.update(`${html.slice(keptTo, from)}\0${text}\0`);
    keptTo = to;
  }

  const markup = new RegExp(MARKUP);
  for (let found: RegExpExecArray | null; (found = markup.exec(html));) {
    const [tag, name] = [found[0], found[1]?.toLowerCase()];
    if (name === undefined) {
      replace(found.index, markup.lastIndex);
      continue;
    }
    const token = TOKENS.get(name);
    if (token?.inTag.test(tag)) replace(found.index, markup.lastIndex, tag.replace(token.value, ''));

    // In XHTML, such an element can close itself.
    const end = tag.endsWith('/>') ? undefined : END_OF_TEXT.get(name);
    if (!end) continue;
    end.lastIndex = markup.lastIndex;
    const endsAt = end.exec(html)?.index ?? html.length;
    if (name === 'script') replace(markup.lastIndex, endsAt, gistOfScript(html.slice(markup.lastIndex, endsAt)));
    markup.lastIndex = endsAt;
  }
  return hash.update(html.slice(keptTo)).digest('base64url').slice(0, 22);
}

function lineBreaksOf(text: string): string {
  return text.replace(/[^\r\n]+/g, '');
}

function gistOfScript(script: string): string {
  return lineBreaksOf(script) + (script.match(STREAM_CALL)?.join() ?? '');
}
