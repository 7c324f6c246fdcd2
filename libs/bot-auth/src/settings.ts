import { z } from 'zod';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** Verifiers insist on https. Loopback is let through, so that signing can be tried on one machine. */
function isAgentOrigin(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname, href, origin } = new URL(text);
  return href === `${origin}/` && (protocol === 'https:' || (protocol === 'http:' && LOOPBACK.includes(hostname)));
}

export const signingSettings = z.object({
  GOTALT_SIGNING_KEY_FILE: z
    .string()
    .optional()
    .describe('Turns on Web Bot Auth: Ed25519 private keys as PEM. The first signs, and all are published. Reread'),
  GOTALT_SIGNATURE_AGENT: z
    .string()
    .refine(isAgentOrigin, 'must be an https origin with no path, such as https://bot.example.com')
    .transform((text) => new URL(text).origin)
    .optional()
    .describe('The https origin at which the public reaches web, which publishes the keys. Required with a key file'),
  GOTALT_SIGNATURE_PROFILE: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['cloudflare', 'ietf']))
    .default('cloudflare')
    .describe("The form of signatures: `cloudflare`, which it verifies today, or `ietf`, the working group's draft"),
});

export type SigningSettings = z.output<typeof signingSettings>;
export type Profile = SigningSettings['GOTALT_SIGNATURE_PROFILE'];
