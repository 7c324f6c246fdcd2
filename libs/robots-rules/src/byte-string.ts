import { isomorphicDecode, isomorphicEncode } from '@exodus/bytes/encoding-lite.js';

// Crawlers read robots.txt as bytes: limits count them, and a rule saved in an old encoding matches byte for byte.
// So the parser works on strings that hold one byte in each character.

const NON_ASCII = /[^\0-\x7f]/;
const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function toByteString(input: Uint8Array | string): string {
  if (typeof input !== 'string') return isomorphicDecode(input);
  return NON_ASCII.test(input) ? isomorphicDecode(encoder.encode(input)) : input;
}

/** For showing to people. Bytes that are not UTF-8 become U+FFFD. */
export function toText(bytes: string): string {
  return NON_ASCII.test(bytes) ? decoder.decode(isomorphicEncode(bytes)) : bytes;
}
