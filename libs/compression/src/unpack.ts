import type { Transform } from 'node:stream';
import type { Zlib } from 'node:zlib';
import type { ByteQueue } from './byte-queue';

type Engine = Transform & Zlib;

const CHUNK_BYTES = 64 * 1024;

/** The compressed data is at fault, and not the source that it came from. */
export class DamagedStream extends Error {
  constructor(
    readonly problem: 'is damaged' | 'was cut short' | 'is in too many parts' | 'is far longer than what it holds',
    options?: ErrorOptions,
  ) {
    super(`The compressed data ${problem}.`, options);
  }
}

/**
 * Runs one of zlib's engines over one compressed stream, and leaves whatever follows that stream in the input. All that
 * could be unpacked comes out before any error does.
 */
export async function* unpack(
  input: ByteQueue,
  createEngine: (options: { chunkSize: number }) => Engine,
): AsyncGenerator<Uint8Array> {
  const engine = createEngine({ chunkSize: CHUNK_BYTES });
  let inputError: unknown;
  const feeding = feed(input, engine).catch((error: unknown) => engine.destroy((inputError = error) as Error));
  try {
    yield* engine;
    await feeding;
  } catch (error) {
    // A stream's iterator skips what was still buffered when the stream failed.
    while (engine.readableLength > 0) yield engine.read() as Buffer;
    if (error === inputError) throw error;
    const cut = (error as { code?: unknown }).code === 'Z_BUF_ERROR';
    throw new DamagedStream(cut ? 'was cut short' : 'is damaged', { cause: error });
  }
}

async function feed(input: ByteQueue, engine: Engine): Promise<void> {
  for (let bytes = await input.peek(); bytes.length > 0; bytes = await input.peek()) {
    const before = engine.bytesWritten;
    await new Promise((resolve) => engine.write(bytes, resolve));
    const used = engine.bytesWritten - before;
    input.skip(used);
    if (used < bytes.length) return;
  }
  engine.end();
}
