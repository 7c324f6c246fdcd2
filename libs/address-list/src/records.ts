import Papa from 'papaparse';

/** One row of a file, not yet split. */
export interface TextRecord {
  line: number;
  text: string;
}

const BLANK = /^[\s,;|"]*$/;

/** The lines that hold something. */
export function* linesOf(text: string): Generator<TextRecord> {
  for (const record of everyLine(text, 0, 1)) if (!BLANK.test(record.text)) yield record;
}

/**
 * The rows of a table that hold something. A quoted cell may span lines. Rows are told apart here and not by the
 * CSV parser, for which one stray quote swallows all the rows after it.
 */
export function* recordsOf(text: string, separator: string): Generator<TextRecord> {
  let resumeAt = 0;
  for (const first of everyLine(text, 0, 1)) {
    if (first.start < resumeAt) continue;
    const whole = hasOddQuotes(first.text) ? spanFrom(text, first, separator) : first.text;
    resumeAt = first.start + whole.length;
    if (!BLANK.test(whole)) yield { line: first.line, text: whole };
  }
}

export function cellsOf(record: string, separator: string): string[] {
  const cells = record.includes('"') ? parseRecord(record, separator) : undefined;
  return (
    cells?.map((cell) => (cell.startsWith(' "') ? unquoted(cell) : cell.trim())) ??
    record.split(separator).map(unquoted)
  );
}

export function unquoted(text: string): string {
  const trimmed = text.trim();
  return trimmed.startsWith('"') ? trimmed.slice(1).replace(/"$/, '').replaceAll('""', '"').trim() : trimmed;
}

interface Line extends TextRecord {
  start: number;
}

function* everyLine(text: string, start: number, line: number): Generator<Line> {
  while (start < text.length) {
    const found = text.indexOf('\n', start);
    const end = found === -1 ? text.length : found;
    yield { line: line++, start, text: text.slice(start, end) };
    start = end + 1;
  }
}

/** The text up to the line that closes the quote which `first` opens, if the two make one well-formed row. */
function spanFrom(text: string, first: Line, separator: string): string {
  for (const last of everyLine(text, first.start + first.text.length + 1, first.line + 1)) {
    if (!hasOddQuotes(last.text)) continue;
    const span = text.slice(first.start, last.start + last.text.length);
    return parseRecord(span, separator) ? span : first.text;
  }
  return first.text;
}

function hasOddQuotes(line: string): boolean {
  let odd = false;
  for (let at = line.indexOf('"'); at !== -1; at = line.indexOf('"', at + 1)) odd = !odd;
  return odd;
}

function parseRecord(record: string, delimiter: string): string[] | undefined {
  const { data, errors } = Papa.parse<string[]>(record, { delimiter, newline: '\n' });
  return errors.length === 0 && data.length === 1 ? data[0] : undefined;
}
