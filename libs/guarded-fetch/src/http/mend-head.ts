// Chromium's readings of what RFC 9112 does not allow (net/http/http_response_headers.cc), put into the standard's form.
import { headerList, type AnswerHead } from './answer';
import { MalformedAnswer } from './answer-failures';

/** Stray bytes before the status line, such as a byte order mark. */
export const MAX_STRAY_BYTES = 4;

const STATUS_LINE = new RegExp(`^.{0,${MAX_STRAY_BYTES}}?http(?:/(\\d)\\.(\\d))?[^ ]* *(\\d*)`, 'is');

/** Undefined if this is no status line. Without a version it means HTTP/1.0, and without a code 200. */
export function mendStatusLine(line: string): string | undefined {
  const match = STATUS_LINE.exec(line);
  if (!match) return undefined;
  const [, major = '1', minor = '0', digits = ''] = match;
  const code = digits === '' ? 200 : Number(digits);
  if (code < 100 || code > 999) throw new MalformedAnswer('the code in its status line does not have three digits');
  return `HTTP/${major + minor >= '11' ? '1.1' : '1.0'} ${code}`;
}

/** A lone CR ends a line too, and a name may have space after it. */
export function mendHeaderLine(line: string): string[] {
  return line
    .split('\r')
    .filter((part) => part.trim() !== '')
    .map((part) => part.replace(/^([^ \t:]+)[ \t]+:/, '$1:'));
}

export interface Framing {
  /** The body is in chunks, has this length, or ends when the connection does. */
  body: 'chunked' | number | 'until-close';
  /** The headers left room for another reading. */
  doubtful: boolean;
}

export function framingOf({ status, headers }: AnswerHead, isHttp11: boolean): Framing {
  const codings = headerList(headers, 'transfer-encoding');
  const lengths = headerList(headers, 'content-length');
  const declarations = codings.length + lengths.length;
  if (status < 200 || [204, 205, 304].includes(status)) {
    return { body: 0, doubtful: codings.length > 0 || lengths.some((length) => length !== '0') };
  }
  if (isHttp11 && codings.includes('chunked')) return { body: 'chunked', doubtful: declarations > 1 };

  const [length = '', ...others] = new Set(lengths);
  if (others.length > 0) throw new MalformedAnswer('its Content-Length has several values that differ');
  const isValid = /^\d+$/.test(length) && Number.isSafeInteger(Number(length));
  return { body: isValid ? Number(length) : 'until-close', doubtful: declarations > 1 };
}
