import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { readSitemap } from './read-sitemap';

const pages = (count) => Array.from({ length: count }, (_, index) => `https://site.test/é${index}`);
const urlset = (list) =>
  Buffer.from(`<urlset>${list.map((page) => `<url><loc>${page}</loc></url>`).join('')}</urlset>`);

async function* inPieces(bytes, size) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

async function read(bytes, { pieceSize = 16_384, ...options } = {}) {
  const addresses = [];
  const source = Buffer.isBuffer(bytes) ? inPieces(bytes, pieceSize) : bytes;
  const summary = await readSitemap(source, { onEntry: ({ address }) => addresses.push(address), ...options });
  return { ...summary, addresses };
}

describe('readSitemap', () => {
  const list = pages(3);
  const plain = urlset(list);
  const named = Buffer.concat([gzipSync(plain).subarray(0, 10), Buffer.from('s.xml\0'), gzipSync(plain).subarray(10)]);
  named[3] = 8;

  it.each([
    ['no gzip', plain],
    ['one layer of gzip', gzipSync(plain)],
    ['two layers of gzip', gzipSync(gzipSync(plain))],
    ['gzip that holds a file name', named],
    ['a comment after the gzip', Buffer.concat([gzipSync(plain), Buffer.from('<!-- cached -->')])],
    ['gzip in two members', Buffer.concat([gzipSync(plain.subarray(0, 50)), gzipSync(plain.subarray(50))])],
    ['gzip without its trailer', gzipSync(plain).subarray(0, -8)],
    ['UTF-16', Buffer.from(`\uFEFF${plain}`, 'utf16le')],
  ])('reads a file with %s', async (_, bytes) => {
    for (const pieceSize of [1, 7, 16_384]) {
      expect(await read(bytes, { pieceSize })).toEqual({ format: 'urlset', problem: undefined, addresses: list });
    }
  });

  it('does not unpack a third layer', async () => {
    expect(await read(gzipSync(gzipSync(gzipSync(plain))))).toMatchObject({ format: 'unknown', addresses: [] });
  });

  it('counts its limit after decompression, and keeps the whole lines before it', async () => {
    const text = Buffer.from(`${'https://site.test/a\n'.repeat(100)}`);
    expect(await read(gzipSync(text), { maxBytes: 219 })).toEqual({
      format: 'text',
      problem: 'too-large',
      addresses: Array(10).fill('https://site.test/a'),
    });
    expect(await read(gzipSync(text), { maxBytes: text.length })).toMatchObject({ problem: undefined });
  });

  it('keeps what came before the damage in gzip', async () => {
    const { problem, addresses } = await read(gzipSync(urlset(pages(20_000))).subarray(0, 30_000));
    expect(problem).toBe('damaged-gzip');
    expect(addresses.length).toBeGreaterThan(5000);
    expect(addresses).toEqual(pages(addresses.length));
  });

  it.each([
    ['a page', '<html>', {}],
    ['a sitemap, once the caller has enough', '<urlset>', { hasEnough: () => true }],
  ])('lets go of %s that never ends', async (_, start, options) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    async function* endless() {
      try {
        yield Buffer.from(start);
        for (;;) yield Buffer.alloc(1024, ' ');
      } finally {
        release();
      }
    }
    expect(await read(endless(), options)).toMatchObject({ problem: undefined });
    await released;
  });

  it('passes on an error of the source, after the entries before it', async () => {
    async function* broken() {
      yield Buffer.from('https://site.test/a\nhttps://site.test/cu');
      throw new Error('reset');
    }
    const onEntry = jest.fn();
    await expect(readSitemap(broken(), { onEntry })).rejects.toThrow('reset');
    expect(onEntry.mock.calls).toEqual([[{ address: 'https://site.test/a', line: 1 }, 'text']]);
  });

  it('finds only whole addresses, in order, wherever a file is cut', async () => {
    const all = pages(200);
    const files = [urlset(all), gzipSync(urlset(all)), gzipSync(gzipSync(urlset(all)))];
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...files),
        fc.nat(),
        fc.integer({ min: 20, max: 900 }),
        async (file, cut, size) => {
          const { addresses } = await read(file.subarray(0, cut % file.length), { pieceSize: size });
          expect(addresses).toEqual(all.slice(0, addresses.length));
        },
      ),
      { seed: 4, numRuns: 150 },
    );
  });

  it('answers with a summary whichever byte is changed', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(plain, named, gzipSync(named)),
        fc.nat(),
        fc.nat(255),
        async (file, at, byte) => {
          const changed = Buffer.from(file);
          changed[at % file.length] = byte;
          expect((await read(changed)).addresses.length).toBeLessThanOrEqual(list.length);
        },
      ),
      { seed: 4, numRuns: 300 },
    );
  });
});
