import { toByteString } from './byte-string';
import { GOTALTBOT_MAX_BYTES, MAX_LINE_BYTES } from './limits';

export type Field = 'user-agent' | 'allow' | 'disallow' | 'sitemap';

/** A line that holds more than white space and a comment. Its strings are byte strings. */
export interface Line {
  number: number;
  /** The offset in the file of the byte after its last. */
  end: number;
  /** Absent if crawlers do not know the key, or cannot tell the key from the value. */
  field: Field | undefined;
  key: string;
  value: string;
  separator: 'colon' | 'space' | 'none';
}

export interface Source {
  /** What GotAltBot reads of the file, and one byte more, which tells whether its last line is whole. */
  bytes: string;
  lines: Line[];
}

/** Google's parser skips a byte order mark, and also the start of one. */
const BYTE_ORDER_MARK = /^\xef(?:\xbb\xbf?)?/;

/** As in Google's parser, a key need only start with one of these spellings. */
const SPELLINGS: readonly [RegExp, Field][] = [
  [/^(?:diss?all?ow|diasllow|disallaw)/i, 'disallow'],
  [/^user[- ]?agent/i, 'user-agent'],
  [/^allow/i, 'allow'],
  [/^site-?map/i, 'sitemap'],
];

/** Splits a file into lines as Google's open-source parser does, leaving out a line that the size limit cuts. */
export function readLines(file: Uint8Array | string): Source {
  const bytes = head(toByteString(head(file)));
  const [nextFeed, nextReturn] = [finder(bytes, '\n'), finder(bytes, '\r')];
  const [nextComment, nextNul, nextColon] = [finder(bytes, '#'), finder(bytes, '\0'), finder(bytes, ':')];
  const lines: Line[] = [];

  let start = BYTE_ORDER_MARK.exec(bytes)?.[0].length ?? 0;
  for (let number = 1; start < bytes.length; number++) {
    const end = Math.min(nextFeed(start), nextReturn(start));
    if (end > GOTALTBOT_MAX_BYTES) break;

    const stop = Math.min(end, nextComment(start), nextNul(start), start + MAX_LINE_BYTES);
    const colon = nextColon(start);
    if (colon < stop) {
      // Most lines of most files have this key, and so can share one string.
      const key = bytes.startsWith('Disallow:', start) ? 'Disallow' : trimmed(bytes, start, colon);
      lines.push({ number, end, field: fieldOf(key), key, value: trimmed(bytes, colon + 1, stop), separator: 'colon' });
    } else if (start < stop) {
      const content = trimmed(bytes, start, stop);
      if (content !== '') lines.push(withoutColon(content, number, end));
    }
    start = end + (bytes.charCodeAt(end) === 13 && bytes.charCodeAt(end + 1) === 10 ? 2 : 1);
  }
  return { bytes, lines };
}

/** White space stands in for a forgotten colon, but only between exactly two words. */
function withoutColon(content: string, number: number, end: number): Line {
  const [key = '', value, more] = content.split(/[ \t]+/, 3);
  return value === undefined || more !== undefined
    ? { number, end, field: undefined, key: content, value: '', separator: 'none' }
    : { number, end, field: fieldOf(key), key, value: trimmed(value, 0, value.length), separator: 'space' };
}

function fieldOf(key: string): Field | undefined {
  if (key === 'Disallow') return 'disallow';
  if (key === 'Allow') return 'allow';
  for (const [spelling, field] of SPELLINGS) if (spelling.test(key)) return field;
  return undefined;
}

function head<File extends Uint8Array | string>(file: File): File {
  return (file.length > GOTALTBOT_MAX_BYTES ? file.slice(0, GOTALTBOT_MAX_BYTES + 1) : file) as File;
}

/** Finds the next `character`, or the end. It remembers its answer, so that the text is searched only once. */
function finder(text: string, character: string): (from: number) => number {
  let found = -1;
  return (from) => {
    if (found < from) found = text.indexOf(character, from);
    if (found < 0) found = text.length;
    return found;
  };
}

/** Only ASCII white space is trimmed: a non-breaking space is part of the value. */
function trimmed(text: string, start: number, end: number): string {
  while (start < end && isSpace(text.charCodeAt(start))) start++;
  while (end > start && isSpace(text.charCodeAt(end - 1))) end--;
  return text.slice(start, end);
}

function isSpace(code: number): boolean {
  return code === 32 || (code >= 9 && code <= 13);
}
