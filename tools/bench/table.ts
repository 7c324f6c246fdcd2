export type Cell = string | number;

/** Prints a Markdown table. Numbers are grouped, set to the right, and given about three digits. */
export function printTable(headings: readonly string[], rows: readonly (readonly Cell[])[]): void {
  const texts = [headings, ...rows].map((row) => row.map(format));
  const widths = headings.map((_, column) => Math.max(3, ...texts.map((row) => row[column]?.length ?? 0)));
  const isNumeric = headings.map((_, column) => rows.some((row) => typeof row[column] === 'number'));

  const rule = widths.map((width, column) => '-'.repeat(width - 1) + (isNumeric[column] ? ':' : '-'));
  for (const row of texts.toSpliced(1, 0, rule)) {
    const cells = widths.map((width, column) => (row[column] ?? '')[isNumeric[column] ? 'padStart' : 'padEnd'](width));
    console.log(`| ${cells.join(' | ')} |`);
  }
  console.log();
}

/** Prints whether a target was met, and makes the process fail if it was not. */
export function printVerdict(target: string, isMet: boolean): void {
  console.log(`${isMet ? 'met' : 'MISSED'}: ${target}`);
  if (!isMet) process.exitCode = 1;
}

function format(cell: Cell): string {
  if (typeof cell === 'string') return cell;
  return cell.toLocaleString(
    'en',
    Math.abs(cell) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}
