import { crc32 } from 'node:zlib';
import type { Finding } from '@gotalt/contracts';
import { FINGERPRINT_VERSION } from '../fingerprint';

export { looseAddress } from './addresses';
export { iconIn } from './purpose';

/** In the order in which they are stored. */
const TRAITS = [
  // The element's tag, and which of its faults this is.
  'kind',
  // These three are those of its `Subject`.
  'name',
  'gist',
  'content',
  // Its classes, styles and data attributes.
  'markup',
  // These two are those of its `Regions`. Only an anonymous element has a purpose.
  'landmarks',
  'purpose',
  // These four are those of its `Surroundings`.
  'caption',
  'before',
  'after',
  'placeInRow',
  // Its place among its `Peers`.
  'placeAmongPeers',
  // For an anonymous element, their looks and captions: while that stays, none of them has moved.
  'peers',
  // How many they are, and how many of them have its markup.
  'peerCount',
  'lookAlikeCount',
] as const;

/** Facts by which a finding is known again. Any one may change. An empty one is a fact that the element lacks. */
export type Traits = Record<(typeof TRAITS)[number], string>;

/** 24 bits, in base 64. Two of a page's findings seldom share one by chance, and a match rests on several. */
const DIGEST_BYTES = 3;
const DIGEST_LENGTH = 4;
const EMPTY = 'AAAA';

export function packTraits(traits: Traits): string {
  const bytes = Buffer.allocUnsafe(TRAITS.length * DIGEST_BYTES);
  TRAITS.forEach((trait, index) => {
    bytes.writeUIntBE(traits[trait] ? crc32(traits[trait]) >>> 8 : 0, index * DIGEST_BYTES, DIGEST_BYTES);
  });
  return bytes.toString('base64url');
}

/** The digests of a finding's traits; nothing if a release with another recipe made it. */
export function unpackTraits({ traits, fingerprint }: Finding): Traits | undefined {
  if (!traits || !fingerprint.startsWith(`${FINGERPRINT_VERSION}:`)) return undefined;
  const digests = TRAITS.map((trait, index) => {
    const digest = traits.slice(index * DIGEST_LENGTH, (index + 1) * DIGEST_LENGTH);
    return [trait, digest === EMPTY ? '' : digest];
  });
  return Object.fromEntries(digests) as Traits;
}
