import { createInflateRaw, type InflateRaw } from 'node:zlib';
import type { ByteQueue } from './byte-queue';

const FIXED_HEADER_BYTES = 10;
const MAX_HEADER_BYTES = 4096;
const TRAILER_BYTES = 8;
const FLAGS = { checksum: 2, extra: 4, name: 8, comment: 16 };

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
    input.skip(headerLength(await input.peek(MAX_HEADER_BYTES)));
    const inflate = createInflateRaw();
    const feeding = feed(input, inflate).catch((error: unknown) => inflate.destroy(error as Error));
    yield* inflate;
    await feeding;
    await input.peek(TRAILER_BYTES);
    input.skip(TRAILER_BYTES);
  }
}

function headerLength(bytes: Uint8Array): number {
  const flags = bytes[3] ?? 0;
  let length = FIXED_HEADER_BYTES;
  if (flags & FLAGS.extra) length += 2 + (bytes[length] ?? 0) + 256 * (bytes[length + 1] ?? 0);
  if (flags & FLAGS.name) length = bytes.indexOf(0, length) + 1;
  if (flags & FLAGS.comment) length = bytes.indexOf(0, length) + 1;
  return flags & FLAGS.checksum ? length + 2 : length;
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
