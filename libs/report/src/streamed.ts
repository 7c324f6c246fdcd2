// For the forms that are written as their rows arrive, since there can be a million.
import { terminalJson } from './plain-text';

/** A longer cell breaks its row in Excel. */
export const MAX_CELL_LENGTH = 32_000;

export type Parts<Part> = AsyncIterable<Part> | Iterable<Part>;

/** One object: the fields of `head`, and then the list `name`, with the items of every part. */
export async function* streamedJson<Part>(
  head: object,
  name: string,
  parts: Parts<Part>,
  itemsOf: (part: Part) => unknown[],
): AsyncGenerator<string> {
  const fields = Object.entries(head).filter(([field]) => field !== name);
  // Held back, so that nothing is written if the first part cannot be had.
  let opening = terminalJson(Object.fromEntries([...fields, [name, []]])).slice(0, -']}'.length);
  let written = 0;
  for await (const part of parts) {
    const lines = itemsOf(part).map((item) => `${written++ > 0 ? ',' : ''}\n${terminalJson(item)}`);
    yield opening + lines.join('');
    opening = '';
  }
  yield `${opening}\n]}\n`;
}
