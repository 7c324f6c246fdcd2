const FIXED_LENGTH = 10;
const HAS = { checksum: 2, extra: 4, name: 8, comment: 16 };

/** Where the deflate stream begins in the start of a gzip file (RFC 1952 section 2.3). */
export function gzipHeaderLength(start: Uint8Array): number | 'incomplete' {
  if (start.length < FIXED_LENGTH + 2) return 'incomplete';

  const flags = start[3] ?? 0;
  let length = FIXED_LENGTH;
  if (flags & HAS.extra) length += 2 + (start[length] ?? 0) + 256 * (start[length + 1] ?? 0);
  for (const text of [HAS.name, HAS.comment]) {
    if (flags & text) length = start.indexOf(0, length) + 1;
    if (length === 0) return 'incomplete';
  }
  if (flags & HAS.checksum) length += 2;
  return length <= start.length ? length : 'incomplete';
}
