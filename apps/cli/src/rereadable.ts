// An export is checked whole before any of it is taken, and can be too large for memory, so it is read twice.
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PassThrough, pipeline as connect, Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { fileError } from './files';

/** The command may share a pod's memory limit with a service. */
const MAX_MEMORY_MIB = 64;

export interface Line {
  text: string;
  /** Of the whole, read so far. */
  share: number;
}

export interface Rereadable {
  lines(): AsyncGenerator<Line>;
}

interface Stored {
  name: string;
  bytes: number;
  gzipped: boolean;
  open: () => Readable;
}

export async function rereadableFile(path: string, { gzipped = false } = {}): Promise<Rereadable> {
  const { size } = await stat(path).catch(cannotRead(path));
  return rereadable({ name: path, bytes: size, gzipped, open: () => createReadStream(path) });
}

/** A file is read in place. A pipe, or `-` for standard input, is copied: into memory if nothing can be written. */
export async function withRereadable<T>(file: string, work: (source: Rereadable) => Promise<T>): Promise<T> {
  const name = file === '-' ? 'standard input' : file;
  if (file !== '-' && (await stat(file).catch(cannotRead(name))).isFile()) return work(await rereadableFile(file));

  const openInput = (): Readable => (file === '-' ? process.stdin : createReadStream(file));
  const folder = await mkdtemp(join(tmpdir(), 'gotalt-import-')).catch(() => undefined);
  if (folder === undefined) return work(await keepInMemory(openInput(), name).catch(cannotRead(name)));
  try {
    const copy = join(folder, 'copy');
    await pipeline(openInput(), createWriteStream(copy)).catch(cannotRead(name));
    return await work(await rereadableFile(copy));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function keepInMemory(input: Readable, name: string): Promise<Rereadable> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  const compressed: AsyncIterable<Buffer> = connect(input, createGzip(), () => undefined);
  for await (const chunk of compressed) {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > MAX_MEMORY_MIB * 2 ** 20) {
      const size = `it is over ${MAX_MEMORY_MIB} MiB compressed, and ${tmpdir()} cannot be written to`;
      throw new Error(`${size}. Name a file, or set TMPDIR`);
    }
  }
  return rereadable({ name, bytes, gzipped: true, open: () => Readable.from(chunks, { objectMode: false }) });
}

function rereadable({ name, bytes, gzipped, open }: Stored): Rereadable {
  return {
    async *lines() {
      let read = 0;
      const stored = open();
      // An error of either stream ends the loop below.
      const input = connect(stored, gzipped ? createGunzip() : new PassThrough(), () => undefined);
      stored.on('data', (chunk: Buffer) => (read += chunk.length));
      try {
        for await (const text of createInterface({ input, crlfDelay: Infinity })) yield { text, share: read / bytes };
      } catch (cause) {
        throw fileError(`Cannot read ${name}`, cause);
      } finally {
        input.destroy();
      }
    },
  };
}

function cannotRead(name: string): (cause: unknown) => never {
  return (cause) => {
    throw fileError(`Cannot read ${name}`, cause);
  };
}
