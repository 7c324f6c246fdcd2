import { parseAddress } from './address';

describe('an address as people type it', () => {
  it.each([
    ['example.test', 'https://example.test/', true],
    ['  Example.TEST/About  ', 'https://example.test/About', true],
    ['example.test:8080/a?b=1', 'https://example.test:8080/a?b=1', true],
    ['localhost:3000', 'https://localhost:3000/', true],
    ['//example.test/a', 'https://example.test/a', true],
    ['[::1]:8080', 'https://[::1]:8080/', true],
    ['bücher.test/é', 'https://xn--bcher-kva.test/%C3%A9', true],
    ['example.test/?next=http://other.test', 'https://example.test/?next=http://other.test', true],
    ['HTTP://EXAMPLE.test/doc#title', 'http://example.test/doc', false],
    ['\u00a0https://example.test\n', 'https://example.test/', false],
  ])('reads %j as %s', (typed, href, schemeAssumed) => {
    const parsed = parseAddress(typed);
    expect(parsed).toMatchObject({ usable: true, schemeAssumed });
    expect(parsed.url.href).toBe(href);
  });

  it.each([
    ['', /empty/],
    ['ftp://example.test', /http and https/],
    ['javascript:alert(1)', /http and https/],
    ['file:///etc/hosts', /http and https/],
    ['https://ann:secret@example.test', /password/],
    ['ann@example.test', /user name/],
    ['/about', /only a path/],
    ['two words', /not a valid/],
    ['https://', /not a valid/],
    ['a..test', /host name/],
    [`example.test/${'a'.repeat(8000)}`, /8,000/],
    [`example.test/${'é'.repeat(2000)}`, /8,000/],
  ])('refuses unusable address %#, naming the cause', (typed, problem) => {
    expect(parseAddress(typed)).toEqual({ usable: false, problem: expect.stringMatching(problem) });
  });
});
