/** Follows the name of a line or an address. */
export const SPLIT_ACCENT =
  'spells an accented letter as a letter and a separate mark, as file names on a Mac do. Crawlers compare bytes, so ' +
  'it does not match the usual spelling. Retype it, unless the site spells it so too.';

/** Both spellings are real addresses, so neither may be turned into the other unasked. */
export function hasSplitAccent(text: string): boolean {
  return text.normalize('NFC').length < text.length;
}
