import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import { CONTENT_POLICY } from './content-policy';
import { Refusal } from './refusal';

export async function secure(app: FastifyInstance): Promise<void> {
  const directives = {
    ...CONTENT_POLICY,
    'connect-src': ["'self'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
  };
  // Whoever ends TLS decides on HSTS, which binds the whole domain.
  await app.register(helmet, { contentSecurityPolicy: { useDefaults: false, directives }, hsts: false });

  // Another site's page must not make its visitors start fetches.
  app.addHook('onRequest', ({ method, headers }, _reply, done) => {
    const foreign = method === 'POST' && headers['sec-fetch-site'] === 'cross-site';
    done(foreign ? new Refusal(403, 'cross-site', 'This can only be started from our own pages.') : undefined);
  });
}
