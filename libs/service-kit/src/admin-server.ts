import { fastify, type FastifyInstance } from 'fastify';
import type { Lifecycle } from './lifecycle';
import type { Telemetry } from './telemetry';

/** Probes and metrics, on a port of their own so that they are never exposed with the service. */
export function createAdminServer(lifecycle: Lifecycle, telemetry: Telemetry): FastifyInstance {
  return fastify()
    .get('/livez', (_request, reply) => {
      const { live, stuck } = lifecycle.liveness();
      return live ? { live } : reply.code(503).send({ live, stuck });
    })
    .get('/readyz', (_request, reply) => {
      const readiness = lifecycle.readiness();
      return reply.code(readiness.ready ? 200 : 503).send(readiness);
    })
    .get('/metrics', (request, reply) => {
      telemetry.serveMetrics(request.raw, reply.hijack().raw);
    });
}
