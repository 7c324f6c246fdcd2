import { writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';

/** Writes a generated page, formatted as the written ones are. CI fails if that changes what is committed. */
export async function writeDoc(page: string, markdown: string): Promise<void> {
  await writeFile(page, await format(markdown, { ...(await resolveConfig(page)), filepath: page }));
  console.log(`Wrote ${page}`);
}

export function markdownTable(heading: string[], rows: string[][]): string {
  return [heading, heading.map(() => '-'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}
