import { createBrotliDecompress, createInflateRaw } from 'node:zlib';
import { ByteQueue, DamagedStream, gunzip, startsWithGzip, unpack } from '@gotalt/compression';
import { failure } from '@gotalt/contracts';
import { FetchFailure } from '../fetch-failure';

type Bytes = AsyncIterable<Uint8Array>;
type Decoder = (input: ByteQueue) => Bytes;

const MAX_LAYERS = 2;

const ZLIB_HEADER_BYTES = 2;
const SNIFFED_BYTES = 16;
const PLAIN_TEXT = /^(\xef\xbb\xbf)?[\t\n\r -~]*$/;

const DECODERS = new Map<string, Decoder>([
  ['gzip', (input) => sniff(input, refuse)],
  ['x-gzip', (input) => sniff(input, refuse)],
  // RFC 9110 section 8.4.1.2: some servers leave out the zlib wrapper.
  ['deflate', (input) => sniff(input, inflate)],
  ['br', unbrotli],
]);

const NOT_OFFERED = ['zstd', 'compress', 'x-compress'];

/** Undoes a body's codings. As in browsers, a value that names no compression, such as `utf-8`, is ignored. */
export function decompress(body: Bytes, codings: string[], maxBytes: number): Bytes {
  const decoders = codings.flatMap((coding) => DECODERS.get(coding) ?? []);
  const unread =
    decoders.length > MAX_LAYERS ? `${decoders.length} layers` : NOT_OFFERED.find((name) => codings.includes(name));
  if (unread) {
    const message = `The site compressed its answer in a way that was not offered to it (Content-Encoding: ${unread}).`;
    throw new FetchFailure(failure('http-error', message));
  }
  return decoders.reduceRight((encoded, decode) => decode(queue(encoded, maxBytes)), body);
}

/** For a body that is stored compressed, and may be served without a word of that. */
export async function* gunzipIfGzip(body: Bytes, maxBytes: number): Bytes {
  const input = queue(body, maxBytes);
  yield* (await startsWithGzip(input)) ? gunzip(input) : input;
}

/** Servers mix up gzip and deflate, and put either label on plain text, so the first bytes decide. */
async function* sniff(input: ByteQueue, otherwise: Decoder): Bytes {
  const start = Buffer.from((await input.peek(SNIFFED_BYTES)).subarray(0, SNIFFED_BYTES));
  if (await startsWithGzip(input)) {
    yield* gunzip(input);
  } else if (PLAIN_TEXT.test(start.toString('latin1'))) {
    yield* input;
  } else if (startsWithZlib(start)) {
    // The raw stream knows its own end, so the checksum after it may be missing.
    input.skip(ZLIB_HEADER_BYTES);
    yield* inflate(input);
  } else {
    yield* otherwise(input);
  }
}

/** RFC 1950 section 2.2. */
function startsWithZlib([method = 0, flags = 0]: Uint8Array): boolean {
  return (method & 0x8f) === 8 && (method * 256 + flags) % 31 === 0;
}

function inflate(input: ByteQueue): Bytes {
  return unpack(input, createInflateRaw);
}

async function* unbrotli(input: ByteQueue): Bytes {
  if ((await input.peek()).length > 0) yield* unpack(input, createBrotliDecompress);
}

function refuse(): never {
  throw new DamagedStream('is damaged');
}

/** The caller counts only what comes out, and a stream can be endless and unpack to nothing. */
function queue(input: Bytes, maxUnpackedBytes: number): ByteQueue {
  async function* limited(): AsyncGenerator<Uint8Array> {
    let room = 2 * maxUnpackedBytes;
    for await (const bytes of input) {
      if (room < 0) throw new DamagedStream('is far longer than what it holds');
      room -= bytes.length;
      yield bytes;
    }
  }
  return new ByteQueue(limited());
}
