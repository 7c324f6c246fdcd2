import { CommandError, EXIT } from '../../../exit';
import type { Rereadable } from '../../../rereadable';
import type { PartName } from '../part';

/** A file's JSON lines. `parse` throws for one that it cannot use. */
export async function* readRecords<T>(
  file: Rereadable,
  part: PartName,
  parse: (json: unknown) => T,
): AsyncGenerator<T> {
  let line = 0;
  for await (const { text } of file.lines()) {
    line++;
    try {
      yield parse(JSON.parse(text));
    } catch (cause) {
      throw new CommandError(EXIT.usage, `Line ${line} of the backup's ${part} is damaged.`, { cause });
    }
  }
}
