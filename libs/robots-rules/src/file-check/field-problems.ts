import type { Field, Line } from '../read-lines';
import { problem, quoted, type Problem } from './problem';

const SPELLING: Record<Field, string> = {
  'user-agent': 'User-agent',
  allow: 'Allow',
  disallow: 'Disallow',
  sitemap: 'Sitemap',
};

const NONSTANDARD = new Set([
  'clean-param',
  'content-signal',
  'content-usage',
  'host',
  'license',
  'request-rate',
  'visit-time',
]);

/** Looks at a line's key and separator. */
export function* fieldProblems(line: Line): Generator<Problem> {
  const { field, key, separator } = line;
  if (!field) {
    yield ignoredLine(line);
    return;
  }
  const tolerance = 'Google and GotAltBot accept that, but a stricter crawler may ignore the line.';
  if (key.toLowerCase() !== field) {
    yield problem('misspelt-field', line, `${quoted(key)} should be spelt "${SPELLING[field]}". ${tolerance}`);
  }
  if (separator === 'space') {
    yield problem('missing-colon', line, `The colon after ${quoted(key)} is missing. ${tolerance}`);
  }
}

function ignoredLine(line: Line): Problem {
  const key = line.key.toLowerCase();
  if (key === 'crawl-delay') {
    const message = 'Most crawlers ignore Crawl-delay, Google and GotAltBot among them.';
    return problem('crawl-delay', line, `${message} A few, such as Bingbot and ClaudeBot, read it.`);
  }
  if (key === 'noindex' || key === 'nofollow') {
    const instead = `Use a robots meta tag or an X-Robots-Tag header, on a page that crawlers may read.`;
    return problem(key, line, `Most crawlers ignore a ${key} line, Google among them. ${instead}`);
  }
  if (NONSTANDARD.has(key)) {
    return problem('nonstandard-field', line, `${quoted(line.key)} is not in the standard. Most crawlers ignore it.`);
  }

  const meant = resembledField(key);
  if (meant) {
    const message = `Crawlers ignore this line. Write it as "${SPELLING[meant]}:" and one value.`;
    return problem('not-understood', line, `${quoted(line.key)} is not understood. ${message}`);
  }
  return line.separator === 'colon' && /^[\w-]+$/.test(key) && !line.value.startsWith('//')
    ? problem('unknown-field', line, `Crawlers do not know the field ${quoted(line.key)}, and ignore this line.`)
    : problem('not-understood', line, 'Crawlers ignore this line: it is not "Field: value". A comment starts with #.');
}

/** The field whose letters the key's first word has, but for one or two. */
function resembledField(key: string): Field | undefined {
  const letters = /[a-z][a-z_-]*/.exec(key)?.[0].replace(/[_-]/g, '') ?? '';
  return (['disallow', 'user-agent', 'sitemap', 'allow'] as const).find((field) => {
    const spare = Array.from(field.replace('-', ''));
    if (Math.abs(letters.length - spare.length) > 2) return false;
    for (const letter of letters) if (spare.includes(letter)) spare.splice(spare.indexOf(letter), 1);
    return spare.length <= (field === 'allow' ? 1 : 2) && letters.startsWith(field.charAt(0));
  });
}
