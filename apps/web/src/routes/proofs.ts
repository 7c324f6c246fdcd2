import { isIPv6 } from 'node:net';
import { DIRECTORY_PATH, keyDirectory, type SigningIdentity } from '@gotalt/bot-auth';
import type { FastifyInstance } from 'fastify';
import { ADDRESSES_PATH, type Proofs } from '../pages/bot-proofs';

/** Serves what verifiers read, as far as the operator has set it. Returns the same for the bot's page. */
export function addProofRoutes(app: FastifyInstance, identity?: SigningIdentity, addresses?: string[]): Proofs {
  if (identity) {
    app.get(DIRECTORY_PATH, (_request, reply) => {
      const { headers, body } = keyDirectory(identity);
      return reply.headers(headers).send(body);
    });
  }
  if (addresses) app.get(ADDRESSES_PATH, () => ({ prefixes: addresses.map(toPrefix) }));
  return { directory: identity && new URL(DIRECTORY_PATH, identity.agent), addresses };
}

/** In the form of Googlebot's list, which firewalls already read. */
function toPrefix(entry: string): Record<string, string> {
  const [address = '', bits] = entry.split('/');
  return isIPv6(address) ? { ipv6Prefix: `${address}/${bits ?? 128}` } : { ipv4Prefix: `${address}/${bits ?? 32}` };
}
