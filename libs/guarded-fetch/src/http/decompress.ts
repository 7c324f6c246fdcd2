import { createBrotliDecompress, createInflate } from 'node:zlib';
import { ByteQueue, gunzip, startsWithGzip, unpack } from '@gotalt/compression';
import { failure } from '@gotalt/contracts';
import { FetchFailure } from '../fetch-failure';

type Bytes = AsyncIterable<Uint8Array>;

const MAX_LAYERS = 2;

const DECODERS = new Map<string, (body: ByteQueue) => Bytes>([
  ['gzip', gunzipIfGzip],
  ['x-gzip', gunzipIfGzip],
  ['br', (body) => unpack(body, createBrotliDecompress)],
  ['deflate', (body) => unpack(body, createInflate)],
]);

/** Undoes a body's Content-Encoding. As in browsers, a value that names no compression, such as `utf-8`, is ignored. */
export function decompress(body: Bytes, contentEncoding: string | string[] = ''): Bytes {
  const codings = String(contentEncoding)
    .toLowerCase()
    .split(/\s*,\s*/);
  const decoders = codings.flatMap((coding) => DECODERS.get(coding) ?? []);
  if (decoders.length > MAX_LAYERS || codings.includes('zstd') || codings.includes('compress')) {
    throw new FetchFailure(
      failure('http-error', 'The site compressed its answer in a way that was not offered to it.'),
    );
  }
  return decoders.reduceRight((encoded, decode) => decode(new ByteQueue(encoded[Symbol.asyncIterator]())), body);
}

async function* gunzipIfGzip(body: ByteQueue): Bytes {
  yield* (await startsWithGzip(body)) ? gunzip(body) : body;
}
