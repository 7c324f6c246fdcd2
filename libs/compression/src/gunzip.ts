import { createInflateRaw } from 'node:zlib';
import type { ByteQueue } from './byte-queue';
import { gzipHeaderLength } from './gzip-header';
import { DamagedStream, unpack } from './unpack';

const MAX_HEADER_BYTES = 128 * 1024;
const TRAILER_BYTES = 8;

/** A member can be 20 bytes long and needs an engine of its own, so a limit on size alone would not bound the work. */
const MAX_MEMBERS = 10_000;

export async function startsWithGzip(input: ByteQueue): Promise<boolean> {
  const [first, second] = await input.peek(2);
  return first === 0x1f && second === 0x8b;
}

/**
 * Unpacks each member of a gzip file (RFC 1952) and ignores what follows the last. Node's own gunzip fails on such an
 * ending, which caching plug-ins add. As in browsers, a member's trailer may be wrong or missing.
 */
export async function* gunzip(input: ByteQueue, signal?: AbortSignal): AsyncGenerator<Uint8Array> {
  for (let members = 1; await startsWithGzip(input); members++) {
    signal?.throwIfAborted();
    if (members > MAX_MEMBERS) throw new DamagedStream('is in too many parts');
    input.skip(await headerLength(input));
    yield* unpack(input, createInflateRaw);
    await input.peek(TRAILER_BYTES);
    input.skip(TRAILER_BYTES);
  }
}

async function headerLength(input: ByteQueue): Promise<number> {
  for (let wanted = 16; wanted <= MAX_HEADER_BYTES; wanted *= 2) {
    const start = await input.peek(wanted);
    const length = gzipHeaderLength(start);
    if (length !== 'incomplete') return length;
    if (start.length < wanted) throw new DamagedStream('was cut short');
  }
  throw new DamagedStream('is damaged');
}
