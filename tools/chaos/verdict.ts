import { isDeepStrictEqual } from 'node:util';
import { printVerdict } from '../bench/table';

const MAX_SHOWN = 10;

/** Prints whether a promise was kept, with the first cases that broke it. */
export function printBreaches(promise: string, breaches: string[]): void {
  printVerdict(breaches.length === 0 ? promise : `${promise} (${breaches.length})`, breaches.length === 0);
  for (const breach of breaches.slice(0, MAX_SHOWN)) console.log(`    ${breach}`);
}

export function printComparison(promise: string, found: unknown, right: unknown): void {
  const isKept = isDeepStrictEqual(found, right);
  printBreaches(promise, isKept ? [] : [`${JSON.stringify(found)} is not ${JSON.stringify(right)}`]);
}
