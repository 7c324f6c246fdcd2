import { MAX_ADDRESS_LENGTH } from '@gotalt/crawl-policy';

export interface SitemapEntry {
  /** As written, without the space around it. It may be no usable address at all. */
  address: string;
  line: number;
}

/** Why a file was not read to its end. The entries before that point still hold. */
export type SitemapProblem = 'too-large' | 'too-deep' | 'unfinished' | 'damaged-gzip';

/** Finds the entries of one format, in text that arrives in pieces. */
export interface EntryReader {
  /** Nothing that follows can add an entry. */
  readonly done: boolean;
  write(text: string): void;
  end(): SitemapProblem | undefined;
}

const MAX_KEPT_LENGTH = 2 * MAX_ADDRESS_LENGTH;

/** Keeps enough of an endless address that it is still refused as too long. */
export function extended(address: string, more: string): string {
  return address + (address === '' ? more.trimStart() : more).slice(0, MAX_KEPT_LENGTH - address.length);
}
