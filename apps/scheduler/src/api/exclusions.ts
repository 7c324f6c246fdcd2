import { parseRobots } from '@gotalt/robots-rules';
import { invalid } from './arguments';

const LIMITS = { patterns: 100, length: 200 };

/** Without the spaces around them, and each once. */
export function requireExclusions(typed: string[]): string[] {
  const patterns = [...new Set(typed.map((pattern) => pattern.trim()))];
  if (patterns.length > LIMITS.patterns) throw invalid(`A site has ${LIMITS.patterns} exclusions at most.`);
  const bad = patterns.find((pattern) => !/^[/*][^#\p{Cc}]*$/u.test(pattern) || pattern.length > LIMITS.length);
  if (bad === undefined) return patterns;
  throw invalid(
    `${JSON.stringify(bad.slice(0, LIMITS.length))} is no exclusion. Write a path as robots.txt does, such as /tag/ or ` +
      `/*.pdf$, of ${LIMITS.length} characters at most and with no #.`,
  );
}

/** They are matched as robots.txt's rules are, which site owners know already. */
export function excluder(patterns: string[]): (url: string) => boolean {
  const file = ['User-agent: *', ...patterns.map((pattern) => `Disallow: ${pattern}`)].join('\n');
  const rules = parseRobots(file).forCrawler('GotAltBot');
  return (url) => !rules.isAllowed(url);
}
