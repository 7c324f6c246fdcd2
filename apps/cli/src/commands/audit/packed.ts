import { deflateRawSync, inflateRawSync } from 'node:zlib';

declare const content: unique symbol;

/** Plain data in about a twentieth of its memory. A large site's findings are all held this way. */
export type Packed<Value> = Uint8Array & { readonly [content]?: Value };

export function pack<Value>(value: Value): Packed<Value> {
  // A copy, because zlib returns a view of a larger buffer, which would be kept whole.
  return new Uint8Array(deflateRawSync(JSON.stringify(value), { level: 1 }));
}

export function unpack<Value>(packed: Packed<Value>): Value {
  return JSON.parse(inflateRawSync(packed).toString()) as Value;
}
