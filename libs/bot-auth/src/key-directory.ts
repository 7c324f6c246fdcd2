import { createHash } from 'node:crypto';
import { DAY_MS, HOUR_MS, SECOND_MS } from '@gotalt/crawl-policy';
import { RESPONSE_COMPONENTS, signatureHeadersSync } from 'http-message-sig';
import { MediaType, Tag } from 'web-bot-auth';
import type { SigningIdentity } from './signing-identity';
import { validFor } from './validity';

export { HTTP_MESSAGE_SIGNATURES_DIRECTORY as DIRECTORY_PATH } from 'web-bot-auth';

/** How long a verifier may take to learn of a new key, or to drop a removed one. */
const CACHE_MS = HOUR_MS;

/** The draft asks that the proof well outlast any copy, since lists of bots pass it on. */
const PROOF_LIFETIME_MS = 7 * DAY_MS;

/** `web-bot-auth`'s own function for directories cannot cover the digest, so the library beneath it is called. */
const COMPONENTS = { cloudflare: RESPONSE_COMPONENTS, ietf: [...RESPONSE_COMPONENTS, 'content-digest'] };

/**
 * The public keys, with a signature by each to prove that we hold it. They are signed for the agent's own name and
 * never for a request's Host, or anyone who relayed the directory would get that proof for a name of theirs.
 */
export function keyDirectory({ agent, profile, keys }: SigningIdentity): {
  headers: Record<string, string>;
  body: Buffer;
} {
  const jwks = keys.map(({ publicJwk, keyid }) => ({ ...publicJwk, kid: keyid, use: 'sig' }));
  const body = Buffer.from(JSON.stringify({ keys: jwks }));
  const headers = {
    'content-type': MediaType.HTTP_MESSAGE_SIGNATURES_DIRECTORY,
    'content-digest': `sha-256=:${createHash('sha256').update(body).digest('base64')}:`,
    'cache-control': `max-age=${CACHE_MS / SECOND_MS}`,
  };
  const exchange = { request: { method: 'GET', url: agent, headers: {} }, response: { status: 200, headers } };
  const proofs = keys.map((signer, index) =>
    signatureHeadersSync(exchange, {
      signer,
      key: `binding${index}`,
      components: COMPONENTS[profile],
      ...validFor(PROOF_LIFETIME_MS),
      tag: Tag.HTTP_MESSAGE_SIGNAGURES_DIRECTORY,
    }),
  );
  const signature = proofs.map((proof) => proof.Signature).join(', ');
  const inputs = proofs.map((proof) => proof['Signature-Input']).join(', ');
  return { headers: { ...headers, signature, 'signature-input': inputs }, body };
}
