import { hash } from 'node:crypto';

export { stableAddress } from './identity/addresses';
export { addressV1, fingerprintV1 } from './identity/version-1/fingerprint';

/** Fingerprints and traits are stored and compared, so any change to what goes into either needs a new version. */
export const FINGERPRINT_VERSION = 'v2';

/** A finding's identity, from its rule and from facts about its subject that unrelated edits leave alone. */
export function fingerprint(rule: string, ...identity: string[]): string {
  return `${FINGERPRINT_VERSION}:${hash('sha256', JSON.stringify([rule, ...identity])).slice(0, 16)}`;
}
