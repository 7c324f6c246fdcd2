import { FastifyOtelInstrumentation } from '@fastify/otel';
import {
  fastify,
  LogController,
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyServerOptions,
} from 'fastify';

export async function createHttpServer(
  logger: FastifyBaseLogger,
  options: FastifyServerOptions = {},
): Promise<FastifyInstance> {
  // Request logs would hold whatever visitors put in an address.
  const logController = new LogController({ disableRequestLogging: true });
  const app = fastify({ loggerInstance: logger, logController, ...options });
  app.addHook('onError', (request, _reply, error, done) => {
    if ((error.statusCode ?? 500) >= 500) {
      logger.error({ err: error, route: request.routeOptions.url }, 'A request failed unexpectedly');
    }
    done();
  });
  const tracing = new FastifyOtelInstrumentation({
    instrumentHooks: false,
    // The plugin would record the query too.
    requestHook: (span, request) => span.setAttribute('url.path', request.url.replace(/\?.*/s, '')),
  });
  await app.register(tracing.plugin());
  return app;
}
