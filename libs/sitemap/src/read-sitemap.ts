import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import { ByteQueue, DamagedStream, gunzip, startsWithGzip } from '@gotalt/compression';
import { isSitemap } from './format';
import { SitemapParser, type OnEntry, type SitemapSummary } from './sitemap-parser';

/** The limit that sitemaps.org sets, counted after decompression. */
export const MAX_SITEMAP_BYTES = 50 * 1024 * 1024;

/** A server may compress a file that is compressed already, and not say so. */
const MAX_GZIP_LAYERS = 2;

export interface ReadOptions {
  onEntry: OnEntry;
  maxBytes?: number;
  /** Asked after each piece of the file: true ends the reading there. */
  hasEnough?: () => boolean;
  signal?: AbortSignal;
}

class TooLarge extends Error {}

/**
 * Reads a sitemap file as it arrives, in bounded memory, and takes no more from `source` than it needs. What is
 * wrong with the file is in the summary. An error of the source is thrown, once the entries before it are out.
 */
export async function readSitemap(source: AsyncIterable<Uint8Array>, options: ReadOptions): Promise<SitemapSummary> {
  const { onEntry, maxBytes = MAX_SITEMAP_BYTES, hasEnough, signal } = options;
  const parser = new SitemapParser(onEntry);
  const layers: AsyncGenerator<Uint8Array>[] = [];
  // Every layer is counted, since gzip can also be long and unpack to nothing.
  const addLayer = (bytes: AsyncIterable<Uint8Array>): ByteQueue => {
    const layer = limited(bytes, maxBytes);
    layers.unshift(layer);
    return new ByteQueue(layer);
  };

  try {
    let input = addLayer(source);
    while (layers.length <= MAX_GZIP_LAYERS && (await startsWithGzip(input))) input = addLayer(gunzip(input, signal));

    const decoder = new TextDecoder(getBOMEncoding(await input.peek(3)) ?? 'utf-8');
    for await (const bytes of input) {
      signal?.throwIfAborted();
      parser.write(decoder.decode(bytes, { stream: true }));
      if (parser.done) break;
      if (hasEnough?.()) return { format: parser.abandon(), problem: undefined };
    }
    return parser.end();
  } catch (error) {
    const format = parser.abandon();
    // What went wrong came after the end of the sitemap.
    if (parser.done && isSitemap(format)) return parser.end();
    if (error instanceof TooLarge) return { format, problem: 'too-large' };
    if (error instanceof DamagedStream) return { format, problem: 'damaged-gzip' };
    throw error;
  } finally {
    // Not awaited: a layer may be waiting for a site that has stalled.
    for (const layer of layers) layer.return(undefined).catch(() => undefined);
  }
}

async function* limited(source: AsyncIterable<Uint8Array>, maxBytes: number): AsyncGenerator<Uint8Array> {
  let room = maxBytes;
  for await (const bytes of source) {
    yield bytes.subarray(0, room);
    room -= bytes.length;
    if (room < 0) throw new TooLarge();
  }
}
