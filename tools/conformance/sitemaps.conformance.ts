// Reads each collected sitemap and compares its format, its count of addresses and its first address.
import { createReadStream, readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { readSitemap } from '@gotalt/sitemap/read-sitemap';
import { outsideData } from '../outside-data';

interface Reading {
  kind: string;
  urlCount: number;
  firstUrl: string | null;
}

async function read(file: string): Promise<Reading> {
  const addresses: string[] = [];
  const { format } = await readSitemap(createReadStream(outsideData('sitemaps', file)), {
    onEntry: ({ address }) => addresses.push(address),
  });
  const kind = format === 'index' ? 'sitemapindex' : format;
  return { kind, urlCount: addresses.length, firstUrl: addresses[0] ?? null };
}

async function main(): Promise<void> {
  const json = readFileSync(outsideData('sitemaps', 'expected.json'), 'utf8');
  const cases = Object.entries(JSON.parse(json) as Record<string, Reading>);
  let passed = 0;
  for (const [file, { kind, urlCount, firstUrl }] of cases) {
    const expected = { kind, urlCount, firstUrl };
    const actual = await read(file);
    if (isDeepStrictEqual(actual, expected)) passed++;
    else console.log(`${file}: expected ${JSON.stringify(expected)}, read ${JSON.stringify(actual)}`);
  }
  console.log(`${passed} of ${cases.length} sitemaps read as expected`);
  if (passed < cases.length) process.exitCode = 1;
}

void main();
