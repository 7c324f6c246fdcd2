import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { figure } from '@gotalt/wording';
import { CommandError, EXIT } from './exit';

/** Reads a file that the user named, or standard input for `-`, and stops as soon as it passes `maxBytes`. */
export async function readInput(path: string, maxBytes: number): Promise<Buffer> {
  async function* limited(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    let size = 0;
    for await (const chunk of source) {
      size += chunk.length;
      if (size > maxBytes) throw new Error(`it is larger than the limit of ${figure(maxBytes)} bytes`);
      yield chunk;
    }
  }
  try {
    return await buffer(limited(path === '-' ? process.stdin : createReadStream(path)));
  } catch (error) {
    throw fileError(`Cannot read ${path === '-' ? 'standard input' : path}`, error);
  }
}

export async function writeOutput(path: string, content: string | AsyncIterable<string>): Promise<void> {
  try {
    await writeFile(path, content);
  } catch (error) {
    throw (error as NodeJS.ErrnoException).syscall ? fileError(`Cannot write ${path}`, error) : error;
  }
}

/** Without a byte order mark, Excel does not read a file as UTF-8. */
export function writeCsv(path: string, lines: AsyncIterable<string>): Promise<void> {
  async function* marked(): AsyncGenerator<string> {
    yield '\uFEFF';
    yield* lines;
  }
  return writeOutput(path, marked());
}

export function fileError(what: string, cause: unknown): CommandError {
  const { code, errno = 0, syscall, message } = cause as NodeJS.ErrnoException;
  // zlib's errors have numbers too, with other meanings.
  const described = syscall ? getSystemErrorMap().get(errno)?.[1] : undefined;
  const why = code === 'EISDIR' ? 'it is a folder, not a file' : (described ?? message);
  return new CommandError(EXIT.usage, `${what}: ${why}.`, { cause });
}
