const MAX_NAME_LENGTH = 100;

/** "Bx", "K" and "3" for "BxK3". */
export function piecesOf(text: string): string[] {
  return text.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^\0-\x7f]+/g) ?? [];
}

/** Whether a token is more like a hash than like words and numbers, such as "iPhone12" or "1024x768". */
export function looksRandom(token: string): boolean {
  if (token.length < 6 || !/^[\w-]+$/.test(token)) return false;
  if (/^(?=.*\d)(?=.*[a-f])[\da-f]{7,}$/i.test(token) || /^(?=.*\d)[a-z\d]{24,}$/i.test(token)) return true;
  const pieces = piecesOf(token);
  const isChopped = pieces.length >= 4 && pieces.join('').length <= 2.5 * pieces.length;
  const isMixed = /[a-z\d][A-Z]|[A-Z]{2}[a-z]|\d[a-z]+\d/.test(token);
  return (isChopped && isMixed) || pieces.some((piece) => /[b-df-hj-np-tv-xz]{6}/i.test(piece));
}

/** Whether its capitals fall where those of words do not, as in "YpcNqrqz" but not in "LinkedIn" or "myiPhone". */
export function isJumbled(token: string): boolean {
  if (!/[a-z]/.test(token) || !/.[A-Z]/.test(token)) return false;
  const pieces = piecesOf(token);
  const isUnspeakable = (piece: string): boolean =>
    /[a-z]/.test(piece) && /^[^aeiouy]{2,}$|[^aeiouy]{4}|q(?!u)/i.test(piece);
  return pieces.length >= 4 || pieces.some(isUnspeakable);
}

/** Whether it has capitals, and is neither like "LinkedIn" nor "DSC_0123" nor "FACEBOOK". Weaker than `isJumbled`. */
export function hasOddCapitals(token: string): boolean {
  if (/^[A-Z]+$/.test(token)) return /[^AEIOUY]{4}|Q(?!U)/.test(token);
  return /.[A-Z]/.test(token) && !/^(?:[A-Z]?[a-z]+[-_]?){1,2}[A-Z]?\d*$|^[A-Z]+[-_]?\d{3,}$/.test(token);
}

/** A name without its hashes and long serial numbers. */
export function withoutTokens(name: string): string {
  return name
    .slice(0, MAX_NAME_LENGTH)
    .replace(/[a-z\d]{6,}/gi, (run) => (looksRandom(run) || /\d{9}/.test(run) ? '' : run));
}

/**
 * An id that a person chose; empty for one that a framework may number or draw afresh at each visit or build. Doubting
 * a good id costs little, as its element has other things to be known by.
 */
export function lastingId(id = ''): string {
  if (id.length > MAX_NAME_LENGTH || /[\d:«]|^_r_|^radix-/i.test(id)) return '';
  const isDoubtful = (part: string): boolean =>
    looksRandom(part) || piecesOf(part).length > Math.max(2, part.length / 3);
  return id.split(/[-_]/).some(isDoubtful) ? '' : id;
}
