import fc from 'fast-check';
import { checkFile, compareFiles } from './analysis';
import { parseRobots } from './parse-robots';

const SEEDED = { seed: 9309, numRuns: 800 };
const textOf = (pieces, maxLength) => fc.array(fc.constantFrom(...pieces), { maxLength }).map((all) => all.join(''));

/** RFC 9309 section 2.2.3, by trying every length for every wildcard. */
function matchesSlowly(pattern, path) {
  if (pattern === '') return true;
  if (pattern === '$') return path === '';
  if (pattern[0] !== '*') return pattern[0] === path[0] && matchesSlowly(pattern.slice(1), path.slice(1));
  return matchesSlowly(pattern.slice(1), path) || (path !== '' && matchesSlowly(pattern, path.slice(1)));
}

it('finds the same matches and the same winner as a plain, slow matcher', () => {
  const pattern = fc.tuple(fc.constantFrom('/', '/', '*', ''), textOf('aab/?**$', 6)).map((parts) => parts.join(''));
  const rules = fc.array(fc.record({ allows: fc.boolean(), pattern }), { maxLength: 30, size: 'max' });
  const paths = fc.array(textOf('aab/?$', 9), { minLength: 5 });

  fc.assert(
    fc.property(rules, paths, (written, tails) => {
      const lines = written.map(({ allows, pattern }) => `${allows ? 'Allow' : 'Disallow'}: ${pattern}`);
      const crawler = parseRobots(['User-agent: *', ...lines].join('\n')).forCrawler('a');
      for (const path of tails.map((tail) => `/${tail}`)) {
        const expected = written
          .map((rule, index) => ({ ...rule, line: index + 2 }))
          .filter(({ pattern }) => pattern !== '' && matchesSlowly(pattern, path))
          .sort((a, b) => b.pattern.length - a.pattern.length || b.allows - a.allows);
        const { allowed, rule } = crawler.decide(path);
        expect([allowed, rule?.line, crawler.explain(path).matches.map(({ line }) => line)]).toEqual([
          expected[0]?.allows ?? true,
          expected[0]?.line,
          expected.map(({ line }) => line),
        ]);
      }
    }),
    SEEDED,
  );
});

it('takes any bytes, and keeps its answers consistent', () => {
  const words = ['User-agent: *\n', 'User-agent:', '\nAllow:', '\nDisallow: /', 'Disallow ', 'Sitemap:', 'GotAltBot'];
  const piece = fc.oneof(
    fc.constantFrom(...words, ...'/*$%#: \r\n\0é\ufeff\u2028', '%2', '.css').map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 3 }),
  );
  const file = fc.array(piece, { maxLength: 60, size: 'max' }).map((pieces) => Buffer.concat(pieces));

  fc.assert(
    fc.property(file, file, fc.string({ unit: 'binary' }), (bytes, other, tail) => {
      const crawler = parseRobots(bytes).forCrawler('GotAltBot');
      const { allowed, rule } = crawler.explain(`/${tail}`);
      expect(crawler.decide(`/${tail}`)).toEqual({ allowed, rule });

      const lineCount = bytes.toString('latin1').split(/\r\n?|\n/).length;
      for (const { line } of checkFile(bytes)) expect(line).toBeLessThanOrEqual(lineCount);

      const readers = [{ name: 'GotAltBot', mode: 'full', label: '' }];
      const { changes } = compareFiles(bytes, other, { addresses: [`/${tail}`], readers });
      expect(changes.length > 0).toBe(allowed !== parseRobots(other).forCrawler('GotAltBot').isAllowed(`/${tail}`));
      expect(compareFiles(bytes, other).limits).toEqual([]);
    }),
    { ...SEEDED, numRuns: 300 },
  );
});
