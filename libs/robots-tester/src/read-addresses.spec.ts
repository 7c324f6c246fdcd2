import { originNote, readAddresses } from './read-addresses';

const listed = (input) => readAddresses(input).tested.map(({ address }) => address);

it('takes full addresses, plain paths and whole sitemaps', () => {
  expect(listed('https://a.test/b\r\n\r\n/private/report.pdf')).toEqual(['https://a.test/b', '/private/report.pdf']);
  expect(listed('<urlset><url><loc>https://a.test/?b&amp;c</loc></url></urlset>')).toEqual(['https://a.test/?b&c']);
});

it('names a sitemap index as one', () => {
  const { notes } = readAddresses('<sitemapindex><sitemap><loc>https://a.test/1.xml</loc></sitemap></sitemapindex>');
  expect(notes).toEqual([expect.stringContaining('sitemap index')]);
});

it('keeps an accent that is a separate mark, and says why it will not match', () => {
  const { tested, notes } = readAddresses('/caf\u00e9\n/cafe\u0301');
  expect(tested.map(({ address }) => address)).toEqual(['/caf\u00e9', '/cafe\u0301']);
  expect(notes).toEqual([expect.stringMatching(/line 2 .*separate mark/)]);
});

it('tests the first 5,000 of a longer list, and says how many were left', () => {
  const { tested, left, notes } = readAddresses(Array.from({ length: 6234 }, (_, index) => `/${index}`).join('\n'));
  expect([tested.length, tested.at(-1).address, left]).toEqual([5000, '/4999', 1234]);
  expect(notes).toEqual([expect.stringMatching(/5,000.*1,234/)]);
});

it.each(['http://example.com/', 'https://sub.example.com/', 'https://example.com:8443/'])(
  'notes that the file of https://example.com does not cover %s',
  (other) => {
    expect(originNote(readAddresses(`https://example.com/a\n${other}`).tested)).toContain('only its own');
    expect(originNote(readAddresses(other).tested, 'https://example.com')).toContain('only its own');
  },
);

it('has no note for paths beside the addresses of one origin', () => {
  expect(originNote(readAddresses('https://example.com:443/a\nEXAMPLE.com/b\n/c').tested)).toBeUndefined();
});
