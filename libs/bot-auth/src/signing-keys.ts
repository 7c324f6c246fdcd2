import { createPrivateKey, createPublicKey, generateKeyPairSync, sign, type KeyObject } from 'node:crypto';
import { helpers, jwkToKeyID } from 'web-bot-auth';

/** An Ed25519 key, in the shape in which `web-bot-auth` takes a signer. */
export interface SigningKey {
  /** Its JWK thumbprint (RFC 8037 appendix A.3). */
  keyid: string;
  alg: 'ed25519';
  publicJwk: { kty: 'OKP'; crv: 'Ed25519'; x: string };
  privateKey: KeyObject;
  signSync(data: string): Uint8Array;
}

/** The first key signs requests. All are published. */
export type KeyRing = [SigningKey, ...SigningKey[]];

/** Each key adds a signature to the directory's headers, which a front proxy may cap at 4 KiB. */
const MAX_KEYS = 8;

/** Reads PEM blocks. It refuses the whole text if any is unusable, so half a file never passes for a shorter one. */
export async function parseKeys(pem: string): Promise<KeyRing> {
  const blocks = pem.split(/(?=-----BEGIN)/).filter((block) => block.startsWith('-----BEGIN'));
  if (blocks.length > MAX_KEYS) throw new Error(`it would hold more than ${MAX_KEYS} keys`);
  const keys = await Promise.all(blocks.map((block, index) => parseKey(block, index + 1)));
  const [first, ...others] = new Map(keys.map((key) => [key.keyid, key])).values();
  if (!first) throw new Error('it holds no key in PEM form');
  return [first, ...others];
}

export function formatKeys(keys: SigningKey[]): string {
  return keys.map(({ privateKey }) => privateKey.export({ type: 'pkcs8', format: 'pem' }).toString()).join('');
}

export function generateKey(): Promise<SigningKey> {
  return toSigningKey(generateKeyPairSync('ed25519').privateKey);
}

async function parseKey(block: string, place: number): Promise<SigningKey> {
  let key: KeyObject;
  try {
    // With no passphrase at all, OpenSSL may ask the terminal for one.
    key = createPrivateKey({ key: block, passphrase: '' });
  } catch (cause) {
    throw new Error(`its key ${place} is damaged, encrypted, or not a PKCS #8 private key`, { cause });
  }
  const type = key.asymmetricKeyType;
  if (type !== 'ed25519') throw new Error(`its key ${place} is ${String(type)}, and not Ed25519`);
  return toSigningKey(key);
}

async function toSigningKey(privateKey: KeyObject): Promise<SigningKey> {
  const { x = '' } = createPublicKey(privateKey).export({ format: 'jwk' });
  const publicJwk = { kty: 'OKP', crv: 'Ed25519', x } as const;
  return {
    keyid: await jwkToKeyID(publicJwk, helpers.WEBCRYPTO_SHA256, helpers.BASE64URL_DECODE),
    alg: 'ed25519',
    publicJwk,
    privateKey,
    signSync: (data) => sign(null, Buffer.from(data), privateKey),
  };
}
