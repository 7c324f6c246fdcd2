import fc from 'fast-check';
import { parseRobots } from './parse-robots';
import { PathSearch } from './path-search';

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const rulesOf = (lines) => parseRobots(`User-agent: *\n${lines.join('\n')}`).forCrawler('GotAltBot');

it('finds what indexOf finds, with its filter too', () => {
  const text = (maxLength) => fc.string({ unit: fc.constantFrom('a', 'b', 'c', '/'), maxLength });
  fc.assert(
    fc.property(text(40), text(5), fc.nat(10), (start, piece, from) => {
      const path = start + 'x'.repeat(2000);
      const search = new PathSearch(path);
      times(60, () => search.indexOf('y', 0));
      expect(search.indexOf(piece, from)).toBe(path.indexOf(piece, from));
    }),
    { seed: 1 },
  );
});

it('answers for a full file of wildcard rules and the longest address', () => {
  const rules = rulesOf([...times(20_000, (n) => `Disallow: /*${n * 7919}=`), 'Disallow: /*oak$']);
  expect(rules.decide(`/${'shop/trees?'.repeat(700)}`)).toEqual({ allowed: true });
  expect(rules.decide(`/${'shop/trees?'.repeat(700)}oak`)).toMatchObject({ rule: { text: 'Disallow: /*oak$' } });
});

it('refuses an address that takes too much work, whatever has matched so far', () => {
  const binary = (n) => n.toString(2);
  const rules = rulesOf([`Allow: /${'1'.repeat(3)}`, ...times(8000, (n) => `Allow: /*${binary(n)}${'0'.repeat(20)}`)]);
  const path = `/111${times(550, (n) => binary(8192 + n * 14)).join('')}`;
  expect(rules.isAllowed(path)).toBe(false);
  expect(rules.explain(path)).toMatchObject({
    tooComplex: true,
    rule: { text: expect.stringMatching(/^Refused/), line: 3 },
  });
});
