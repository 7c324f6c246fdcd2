import { readFile } from 'node:fs/promises';
import { allOrNone, SettingsError } from '@gotalt/service-kit/settings';
import type { Profile, SigningSettings } from './settings';
import { parseKeys, type KeyRing } from './signing-keys';

/** Who we say we are, and the keys that prove it. */
export interface SigningIdentity {
  /** The origin that publishes the keys. */
  readonly agent: string;
  readonly profile: Profile;
  /** As the file last had them whole. */
  readonly keys: KeyRing;
  /** Reads the file again. If that throws, the keys stay as they were. */
  reload(): Promise<void>;
}

/** Undefined if signing is off. */
export async function readSigningIdentity(settings: SigningSettings): Promise<SigningIdentity | undefined> {
  allOrNone(settings, 'GOTALT_SIGNING_KEY_FILE', 'GOTALT_SIGNATURE_AGENT');
  const { GOTALT_SIGNING_KEY_FILE: path, GOTALT_SIGNATURE_AGENT: agent, GOTALT_SIGNATURE_PROFILE: profile } = settings;
  if (path === undefined || agent === undefined) return undefined;

  const identity = {
    agent,
    profile,
    keys: await readKeys(path),
    async reload() {
      identity.keys = await readKeys(path);
    },
  };
  return identity;
}

async function readKeys(path: string): Promise<KeyRing> {
  try {
    return await parseKeys(await readFile(path, 'utf8'));
  } catch (error) {
    // Node's own message quotes the path, and that would show a key that was given in place of its file's name.
    const { code, message } = error as NodeJS.ErrnoException;
    const problem = code ? `it cannot be read (${code})` : message;
    throw new SettingsError(`GOTALT_SIGNING_KEY_FILE: must name a file of Ed25519 private keys, but ${problem}`);
  }
}
