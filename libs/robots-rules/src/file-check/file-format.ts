import { toByteString } from '../byte-string';
import { problem, type Problem } from './problem';

const SNIFFED_BYTES = 1024;

const OTHER_FORMATS: readonly [RegExp, string][] = [
  [/^\{\\rtf/, 'a rich text (RTF) document'],
  [/^%PDF-/, 'a PDF document'],
  [/^PK\p{Cc}{2}/u, 'a word processor document or a zip archive'],
  [/^\xd0\xcf\p{Cc}\xe0/u, 'an Office document'],
  [/^\p{Cc}\x8b/u, 'compressed with gzip'],
];

/** A byte order mark, or text in which every other byte is zero. */
const WIDE_ENCODING = /^(?:\xff\xfe|\xfe\xff|\0\0\xfe\xff|\0?(?:[^\0]\0){4})/;
const HTML =
  /^(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype\s+html|!--|(?:html|head|body|meta|script|title)\b)/i;

/** Says so if the file is not the plain text that crawlers expect. */
export function fileFormatProblem(file: Uint8Array | string): Problem | undefined {
  const bytes = toByteString(file.slice(0, SNIFFED_BYTES));
  if (WIDE_ENCODING.test(bytes)) {
    const message = 'The file is saved as UTF-16 ("Unicode" in Windows), in which crawlers find no rules.';
    return problem('utf-16', 1, `${message} Save it as UTF-8.`);
  }
  if (HTML.test(bytes)) {
    const message =
      'This is an HTML page, not a robots.txt file. Crawlers ignore all but its lines that look like rules.';
    return problem('html', 1, `${message} Serve or save the file as plain text.`);
  }
  const format = OTHER_FORMATS.find(([signature]) => signature.test(bytes))?.[1];
  return format === undefined
    ? undefined
    : problem('not-plain-text', 1, `The file is ${format}, which crawlers cannot read. Save it as plain text.`);
}
