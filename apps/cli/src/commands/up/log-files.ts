import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';

const MAX_FILE_BYTES = 32 * 1024 * 1024;

/** Appends to `NAME.log` in `folder`. A full file becomes `NAME.log.1`, in place of the last. */
export function logFiles(folder: string, maxFileBytes = MAX_FILE_BYTES): (name: string, line: string) => void {
  mkdirSync(folder, { recursive: true });
  return (name, line) => {
    const file = join(folder, `${name}.log`);
    try {
      appendFileSync(file, `${line}\n`);
      if (statSync(file).size > maxFileBytes) renameSync(file, `${file}.1`);
    } catch {
      // A log that cannot be written is no reason to stop the system.
    }
  };
}
