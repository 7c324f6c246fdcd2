// Web Bot Auth as a site checks it, with another implementation of RFC 9421 than the one that signs.
import assert from 'node:assert/strict';
import { createHash, createPublicKey } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { createVerifier, httpbis, type VerifyConfig } from 'http-message-signatures';

export interface PublicJwk {
  kty: string;
  crv: string;
  x: string;
}

type Fields = Record<string, string>;

/** RFC 7638. */
export function thumbprint({ crv, kty, x }: PublicJwk): string {
  return createHash('sha256').update(JSON.stringify({ crv, kty, x })).digest('base64url');
}

/** The id of the key that signed a request as a site saw it, or undefined if none of these did. */
export async function signerOf(headers: IncomingHttpHeaders, keys: PublicJwk[]): Promise<string | undefined> {
  const request = { method: 'GET', url: `http://${headers.host ?? ''}/`, headers: headers as Fields };
  for (const key of keys) {
    if (await httpbis.verifyMessage(trusting(key, 'web-bot-auth'), request)) return thumbprint(key);
  }
  return undefined;
}

/** The keys of a directory. It throws unless each has signed the answer for `origin`. */
export async function provenKeys(origin: string, answer: Response): Promise<PublicJwk[]> {
  const body = Buffer.from(await answer.arrayBuffer());
  const response = { status: answer.status, headers: Object.fromEntries(answer.headers) };
  assert.equal(response.headers['content-type'], 'application/http-message-signatures-directory+json');
  assert.equal(response.headers['content-digest'], `sha-256=:${createHash('sha256').update(body).digest('base64')}:`);

  const { keys } = JSON.parse(body.toString()) as { keys: PublicJwk[] };
  const request = { method: 'GET', url: origin, headers: {} };
  for (const key of keys) {
    const proven = await httpbis.verifyMessage(trusting(key, 'http-message-signatures-directory'), response, request);
    assert.ok(proven, `${thumbprint(key)} has not signed the directory of ${origin}`);
  }
  return keys;
}

function trusting(key: PublicJwk, tag: string): VerifyConfig {
  const verify = createVerifier(createPublicKey({ key: { ...key }, format: 'jwk' }), 'ed25519');
  return {
    requiredParams: ['created', 'expires', 'keyid', 'tag'],
    keyLookup: (given) => Promise.resolve(given.keyid === thumbprint(key) && given.tag === tag ? { verify } : null),
  };
}
