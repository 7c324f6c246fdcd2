import { toCsv, type CsvCell } from '@gotalt/address-list/write-csv';
import { plainText } from '@gotalt/report/plain-text';
import { Lines, type Piece } from '@gotalt/report/terminal';
import type { Decision } from '@gotalt/robots-rules';
import { print, printAside, printJson, terminal } from '../../output';

export interface FormatOptions {
  json?: boolean;
  csv?: boolean;
}

interface Formats {
  json(): unknown;
  csv(): CsvCell[][];
  text(lines: Lines): void;
}

/** The width of a verdict and the space after it. */
export const VERDICT_INDENT = 'Allowed '.length;

export function printResults({ json, csv }: FormatOptions, formats: Formats): void {
  if (json) {
    printJson(formats.json());
  } else if (csv) {
    const rows = formats.csv().map((row) => row.map((cell) => (typeof cell === 'string' ? plainText(cell) : cell)));
    process.stdout.write(toCsv(rows));
  } else {
    const lines = new Lines(terminal());
    formats.text(lines);
    print(lines.toString());
  }
}

export function printNotes(notes: readonly string[]): void {
  if (notes.length > 0) printAside(notes.map(plainText).join('\n'));
}

export function verdictPiece(allowed: boolean): Piece {
  return allowed ? ['Allowed', 'good'] : ['Blocked', 'error'];
}

export function ruleInWords({ rule }: Decision): string {
  return rule ? `${rule.text} (line ${rule.line})` : 'no rule blocks it';
}

export function verdictJson({ allowed, rule }: Decision): {
  allowed: boolean;
  rule: string | null;
  line: number | null;
} {
  return { allowed, rule: rule?.text ?? null, line: rule?.line ?? null };
}
