import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import { decompress } from './decompress';

const html = `<p>${Array.from({ length: 3000 }, (_, n) => n).join(' ')}</p>`;
const gzipped = gzipSync(html);
const everyHeaderField = Buffer.concat([
  Buffer.from([0x1f, 0x8b, 8, 2 | 4 | 8 | 16, 0, 0, 0, 0, 0, 3, 2, 0, 0, 0]),
  Buffer.from('page.html\0a comment\0cs'),
  deflateRawSync(html),
]);

function read(bytes, encoding, chunkSize) {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunkSize) chunks.push(bytes.subarray(at, at + chunkSize));
  return text(decompress(Readable.from(chunks), [encoding].flat(), 100_000));
}

describe.each([7, 1_000_000])('in chunks of %d bytes', (chunkSize) => {
  it.each([
    ['gzip', gzipped, 'gzip'],
    ['gzip with a comment after the stream', Buffer.concat([gzipped, Buffer.from('\n<!-- cached -->')]), 'gzip'],
    ['gzip without its trailer', gzipped.subarray(0, -8), 'gzip'],
    ['gzip in two members', Buffer.concat([gzipSync(html.slice(0, 99)), gzipSync(html.slice(99))]), 'gzip'],
    ['gzip with every header field', everyHeaderField, 'gzip'],
    ['plain text labelled gzip', Buffer.from(html), 'gzip'],
    ['brotli', brotliCompressSync(html), 'br'],
    ['deflate', deflateSync(html), 'deflate'],
    ['brotli over gzip', brotliCompressSync(gzipped), ['gzip', 'br']],
    ['a charset named as the encoding', Buffer.from(html), 'utf-8'],
  ])('reads %s whole', async (_name, bytes, encoding) => {
    expect(await read(bytes, encoding, chunkSize)).toBe(html);
  });

  it.each([5, 500])('does not take gzip that is cut after %d bytes for whole', async (length) => {
    await expect(read(gzipped.subarray(0, length), 'gzip', chunkSize)).rejects.toBeDefined();
  });
});

it.each(['zstd', 'gzip, gzip, gzip'])('refuses %s rather than pass on noise', (encoding) => {
  expect(() => decompress(Readable.from([]), encoding.split(', '), 1)).toThrow(/not offered/);
});

it('gives up on an inner layer that is long and unpacks to nothing', async () => {
  const emptyBlocks = Buffer.alloc(1_000_000, Buffer.from([0, 0, 0, 0xff, 0xff]));
  const body = gzipSync(Buffer.concat([gzipped.subarray(0, 10), emptyBlocks]));
  await expect(read(body, ['gzip', 'gzip'], 65_536)).rejects.toThrow('far longer than what it holds');
});
