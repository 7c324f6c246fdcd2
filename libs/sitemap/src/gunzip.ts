import { createInflateRaw, type InflateRaw } from 'node:zlib';
import type { ByteQueue } from './byte-queue';
import { gzipHeaderLength } from './gzip-header';

const MAX_HEADER_BYTES = 4096;
const TRAILER_BYTES = 8;

export async function startsWithGzip(input: ByteQueue): Promise<boolean> {
  const [first, second] = await input.peek(2);
  return first === 0x1f && second === 0x8b;
}

/** zlib's codes all start alike. Any other error came from the source. */
export function isGzipError(error: unknown): boolean {
  return String((error as { code?: unknown } | undefined)?.code).startsWith('Z_');
}

/**
 * Unpacks each member of a gzip file (RFC 1952) and ignores what follows the last. Node's own gunzip fails on
 * such an ending, which caching plug-ins add, and takes the last of the good output with it.
 */
export async function* gunzip(input: ByteQueue, signal: AbortSignal | undefined): AsyncGenerator<Uint8Array> {
  while (await startsWithGzip(input)) {
    signal?.throwIfAborted();
    const headerLength = gzipHeaderLength(await input.peek(MAX_HEADER_BYTES));
    // What is left of a damaged header then fails in zlib, like any other damage.
    if (typeof headerLength === 'number') input.skip(headerLength);
    const inflate = createInflateRaw();
    const feeding = feed(input, inflate).catch((error: unknown) => inflate.destroy(error as Error));
    yield* inflate;
    await feeding;
    await input.peek(TRAILER_BYTES);
    input.skip(TRAILER_BYTES);
  }
}

/** Takes from the input only what belongs to this member. */
async function feed(input: ByteQueue, inflate: InflateRaw): Promise<void> {
  for (let bytes = await input.peek(); bytes.length > 0; bytes = await input.peek()) {
    const before = inflate.bytesWritten;
    await new Promise((resolve) => inflate.write(bytes, resolve));
    const used = inflate.bytesWritten - before;
    input.skip(used);
    if (used < bytes.length) return;
  }
  inflate.end();
}
