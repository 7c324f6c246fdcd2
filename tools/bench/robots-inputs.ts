import { MAX_ADDRESSES, STANDARD_MAX_BYTES } from '@gotalt/robots-tester';

export const ORIGIN = 'https://site.test';

const WORDS = 'news shop help blog docs search account media events store people archive'.split(' ');

/** Words that depend on `seed` alone, and that neighbouring seeds do not share. */
function wordsOf(seed: number): [string, string] {
  const mixed = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  return [WORDS[mixed % WORDS.length] ?? '', mixed.toString(36)];
}

/** The path of each rule, made from two words. */
export const SHAPES = {
  plain: (section: string, name: string): string => `/${section}/${name}`,
  wildcards: (section: string, name: string): string => `/*${section}*/${name}*.html`,
  /** No two rules share the text after their first wildcard, so little can be ruled out at once. */
  scattered: (section: string, name: string): string => `/*${name}*${section}`,
};

/** A file of one group that fills `maxBytes`, and the tester's limit of addresses, of which a rule is aimed at half. */
export function generatedSite(
  shape: keyof typeof SHAPES,
  maxBytes = STANDARD_MAX_BYTES,
): { file: string; addresses: string[] } {
  const lines = ['User-agent: *\n'];
  for (let size = 0; size < maxBytes - 100; size += lines.at(-1)?.length ?? 0) {
    lines.push(`${lines.length % 5 === 0 ? 'Allow' : 'Disallow'}: ${SHAPES[shape](...wordsOf(lines.length))}\n`);
  }
  const addresses = Array.from({ length: MAX_ADDRESSES }, (_, index) => {
    const [section, name] = wordsOf(index % 2 === 0 ? index : -index);
    return `${ORIGIN}/${section}/${name}/${section}/page-${index}.html`;
  });
  return { file: lines.join(''), addresses };
}
