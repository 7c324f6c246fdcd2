import { pipeline, type Transform } from 'node:stream';
import { createBrotliDecompress, createInflate, createInflateRaw } from 'node:zlib';
import { failure } from '@gotalt/contracts';
import { gzipHeaderLength } from '@gotalt/sitemap/gzip-header';
import { FetchFailure } from '../fetch-failure';

type Bytes = AsyncIterable<Buffer, void>;

const MAX_LAYERS = 2;
const MAX_GZIP_HEADER_BYTES = 128 * 1024;
const ZLIB = { chunkSize: 64 * 1024 };

const DECODERS = new Map<string, (body: Bytes) => Bytes>([
  ['gzip', gunzip],
  ['x-gzip', gunzip],
  ['br', (body) => through(body, createBrotliDecompress(ZLIB))],
  ['deflate', (body) => through(body, createInflate(ZLIB))],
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
  return decoders.reduceRight((encoded, decode) => decode(encoded), body);
}

/**
 * Caches append comments after the gzip stream, and browsers ignore them. zlib's gunzip fails there and drops its
 * last output, so the header is skipped here and the raw stream, which knows its own end, is inflated.
 */
async function* gunzip(body: Bytes): Bytes {
  const source = body[Symbol.asyncIterator]();
  async function* restAfter(first: Buffer): Bytes {
    yield first;
    yield* { [Symbol.asyncIterator]: () => source };
  }

  let start = Buffer.alloc(0);
  for (let next = await source.next(); !next.done; next = await source.next()) {
    start = Buffer.concat([start, next.value]);
    const length = gzipHeaderLength(start);
    if (length === 'not-gzip') return yield* restAfter(start);
    if (length !== 'incomplete') return yield* through(restAfter(start.subarray(length)), createInflateRaw(ZLIB));
    if (start.length > MAX_GZIP_HEADER_BYTES) break;
  }
  if (start.length > 0) throw new FetchFailure(failure('connection', "The site's compressed answer is damaged."));
}

function through(body: Bytes, decoder: Transform): Bytes {
  // An error on either side reaches whoever reads the decoder.
  return pipeline(body, decoder, () => undefined);
}
