import fc from 'fast-check';
import { SNIFF_LENGTH } from './format';
import { parseSitemap, SitemapParser } from './sitemap-parser';

const A = 'https://site.test/a';
const B = 'https://site.test/b';
const url = (address) => `<url><loc>${address}</loc></url>`;
const urlset = (inside) => `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${inside}</urlset>`;
const addresses = (text) => parseSitemap(text).entries.map((entry) => entry.address);

describe('parseSitemap', () => {
  it.each([
    ['a bare ampersand', urlset(url(`${A}?x=1&copy=2`) + url(B)), [`${A}?x=1&copy=2`, B]],
    ['entities', urlset(url(`${A}?x=1&amp;y=&#50;`)), [`${A}?x=1&y=2`]],
    ['CDATA and padding', urlset(url(`\n ${A}<![CDATA[?x&amp;]]>\n`)), [`${A}?x&amp;`]],
    ['an image before the page', urlset(`<url><image:loc>${B}</image:loc><loc>${A}</loc></url>`), [A]],
    ['an image without a prefix', urlset(`<url><image><loc>${B}</loc></image><loc>${A}</loc></url>`), [A]],
    ['a prefix on every element', `<s:urlset><s:url><s:loc>${A}</s:loc></s:url></s:urlset>`, [A]],
    ['upper case', `<URLSET><URL><LOC>${A}</LOC></URL></URLSET>`, [A]],
    ['an empty entry', urlset(url('') + url(' ') + url(A)), [A]],
    ['a warning before it', `Notice: x<br>\n<b>line 3</b><?xml version="1.0"?>${urlset(url(A))}`, [A]],
    ['a comment that names other formats', `<!-- <html> <rss> -->${urlset(url(A))}`, [A]],
    ['markup after it', urlset(url(A)) + url(B), [A]],
    ['entries pasted without their root', `${url(A)}\n${url(B)}`, [A, B]],
    ['a declared entity', `<!DOCTYPE u [<!ENTITY e SYSTEM "x">]>${urlset(url(`${A}&e;`))}`, [`${A}&e;`]],
  ])('reads a urlset with %s', (_, text, expected) => {
    expect(parseSitemap(text)).toMatchObject({ format: 'urlset', problem: undefined });
    expect(addresses(text)).toEqual(expected);
  });

  it.each([
    ['index', `<sitemapindex><sitemap><loc>${A}</loc></sitemap><sitemap> ${B} </sitemap></sitemapindex>`],
    ['text', `\uFEFF${A}\r\n\r\n# a note\r  ${B}`],
    [
      'rss',
      `<rss><channel><link>https://site.test/</link><item><guid>${B}</guid><link>${A}</link></item>
       <item><guid>17</guid></item><item><guid>${B}</guid></item></channel></rss>`,
    ],
    ['rss', `<rdf:RDF><item><link>${A}</link></item><item><link>${B}</link></item></rdf:RDF>`],
    [
      'atom',
      `<feed><link href="https://site.test/"/><entry><link rel="edit" href="${B}"/><link href="${A}"/></entry>
       <entry><link rel="alternate" href="${B}"/><link href="${A}"/></entry></feed>`,
    ],
  ])('reads the %s format', (format, text) => {
    expect(parseSitemap(text).format).toBe(format);
    expect(addresses(text)).toEqual([A, B]);
  });

  it.each([
    ['html', `<!DOCTYPE html>\n${A}\n${urlset(url(A))}`],
    ['html', '<HTML lang="en">Not found'],
    ['unknown', ''],
    ['unknown', `{"error": "${A}"}`],
    ['unknown', `<Error>\n${A}\n</Error><constructor>`],
  ])('names what is not a sitemap as %s', (format, text) => {
    expect(parseSitemap(text)).toEqual({ format, problem: undefined, entries: [] });
  });

  it('takes an empty urlset as a sitemap', () => {
    expect(parseSitemap('<urlset/>')).toEqual({ format: 'urlset', problem: undefined, entries: [] });
  });

  it('gives the line of each address', () => {
    const text = `<?xml version="1.0"?>\r\n<urlset>\r\n<url>\r\n<loc>${A}</loc></url>\r\n\r\n${url(B)}</urlset>`;
    expect(parseSitemap(text).entries.map((entry) => entry.line)).toEqual([4, 6]);
  });

  it('makes no entry of an address that the end of the file cuts', () => {
    const text = `<urlset>${url(A)}<url><loc>${B}`;
    expect(parseSitemap(text)).toMatchObject({ problem: 'unfinished', entries: [{ address: A }] });
  });

  it('stops at endless nesting and keeps what came before', () => {
    const text = `<urlset>${url(A)}${'<a>'.repeat(500_000)}`;
    expect(parseSitemap(text)).toMatchObject({ problem: 'too-deep', entries: [{ address: A }] });
  });

  it('keeps only the start of an endless address', () => {
    expect(addresses(urlset(url(A + 'x'.repeat(1e6)) + url(B))).map(({ length }) => length)).toEqual([16_000, 19]);
  });
});

describe('SitemapParser', () => {
  const scraps = fc.constantFrom(
    ...['<url>', '</url>', '<loc>', '</loc>', '<item>', '</item>', '<link>', '</link>', '<entry>', '</entry>'],
    ...[`<link href="${A}"/>`, url(A), '<![CDATA[', ']]>', '<!--', '-->', '&amp;', '&', '<', '>', '\r', '\n', ' ', A],
  );
  const starts = fc.constantFrom('<urlset>', '<rss>', '<feed>', `${A}\n`);

  it('reads any jumble alike, wherever its pieces part', () => {
    fc.assert(
      fc.property(starts, fc.array(scraps, { size: 'medium' }), fc.integer({ min: 1, max: 9 }), (start, rest, step) => {
        const head = start.padEnd(SNIFF_LENGTH);
        const tail = rest.join('');
        const entries = [];
        const parser = new SitemapParser((entry) => entries.push(entry));
        parser.write(head);
        for (let at = 0; at < tail.length; at += step) parser.write(tail.slice(at, at + step));
        expect({ ...parser.end(), entries }).toEqual(parseSitemap(head + tail));
      }),
      { seed: 4, numRuns: 300 },
    );
  });
});
