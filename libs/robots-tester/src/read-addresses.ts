import { readAddressList, type UnusableRow } from '@gotalt/address-list';
import { counted, figure } from '@gotalt/wording';
import { MAX_ADDRESSES } from '@gotalt/robots-rules/analysis';
import { hasSplitAccent, SPLIT_ACCENT } from '@gotalt/robots-rules/analysis';

export interface Addresses {
  /** `address` is as written, and `url` is absent for a plain path. */
  tested: { address: string; url: string | undefined }[];
  unusable: UnusableRow[];
  /** How many were past the limit. */
  left: number;
  notes: string[];
}

/** Reads the addresses to test from lines, a spreadsheet's CSV or a sitemap. */
export function readAddresses(
  input: Uint8Array | string,
  column?: string,
): Addresses | { problem: string; needsColumn?: boolean } {
  const list = readAddressList(input, { limit: MAX_ADDRESSES, pastLimit: 'cut', allowPaths: true, column });
  if (!list.readable) return { problem: list.problem, needsColumn: list.needsColumn };

  const { addresses, unusable, left, source } = list;
  const notes = [...list.notes];
  if (source === 'sitemap-index') {
    notes.push('This is a sitemap index. It lists sitemap files, not pages: to test pages, use one of those files.');
  } else if (source === 'sitemap' && addresses.length + unusable.length === 0) {
    return { problem: 'This sitemap lists no addresses.' };
  }
  const split = addresses.find(({ address }) => hasSplitAccent(address));
  if (split) notes.push(`The address on line ${split.line} ${SPLIT_ACCENT}`);
  if (left > 0) {
    notes.push(`Only the first ${counted(MAX_ADDRESSES, 'address')} are tested; ${figure(left)} more left out.`);
  }
  return { tested: addresses.map(({ address, url }) => ({ address, url })), unusable, left, notes };
}

const MAX_ORIGINS_NAMED = 3;

/** Warns when addresses are on several origins, or on another than the one that the file came from. */
export function originNote(tested: Addresses['tested'], fileOrigin?: string): string | undefined {
  const origins = new Set(fileOrigin === undefined ? [] : [fileOrigin]);
  for (const { url } of tested) if (url !== undefined) origins.add(new URL(url).origin);
  if (origins.size < 2) return undefined;

  const names = [...origins].slice(0, MAX_ORIGINS_NAMED).join(', ') + (origins.size > MAX_ORIGINS_NAMED ? ', …' : '');
  return (
    `A robots.txt covers only its own scheme, host and port. These ${origins.size} each need a file of their own: ${names}. ` +
    'Every address was tested as if this one covered it.'
  );
}
