import type { Range } from '../store/issues';
import { invalid } from './arguments';

const PART_SIZE = { usual: 100, largest: 500 };

export const badToken = (): Error => invalid('The page token is not one that this list gave.');

/** A token is the last entry that was given, so what comes and goes meanwhile shifts nothing. */
export function tokenOf(entry: string | undefined): string {
  return Buffer.from(entry ?? '').toString('base64url');
}

export function entryOf(pageToken: string): string {
  const entry = Buffer.from(pageToken, 'base64url').toString();
  if (tokenOf(entry) !== pageToken) throw badToken();
  return entry;
}

/** For a list whose entries all begin with `prefix`. */
export function rangeOf({ pageSize, pageToken }: { pageSize: number; pageToken: string }, prefix: string): Range {
  const after = entryOf(pageToken);
  if (after !== '' && !after.startsWith(prefix)) throw badToken();
  return { after, limit: Math.min(pageSize || PART_SIZE.usual, PART_SIZE.largest) };
}
