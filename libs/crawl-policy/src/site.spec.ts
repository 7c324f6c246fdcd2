import { siteOf, siteToken } from './site';

it.each([
  ['https://bücher.test', 'http://xn--bcher-kva.test:8080/a'],
  ['https://site.test.', 'https://site.test'],
  ['https://WWW.Site.test', 'http://site.test'],
])('%s and %s are one site', (first, second) => {
  expect(siteOf(first)).toBe(siteOf(second));
});

it('keeps other subdomains apart', () => {
  expect(siteOf('https://www2.site.test')).toBe('www2.site.test');
  expect(siteOf('https://blog.www.site.test')).toBe('blog.www.site.test');
});

it('gives each site its own token, free of what subjects and keys give a meaning to', () => {
  const sites = ['a.b', 'a_b', 'a=5f=b', '*.b', 'a{b}', '[::1]', '>'];
  const tokens = sites.map(siteToken);
  expect(new Set(tokens).size).toBe(sites.length);
  for (const token of tokens) expect(token).toMatch(/^[a-z0-9_=-]+$/);
});
