import {
  fastify,
  LogController,
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyServerOptions,
} from 'fastify';
import { measureHttpRequests } from './call-metrics';
import { traceRequest } from './http-trace';

export function createHttpServer(logger: FastifyBaseLogger, options: FastifyServerOptions = {}): FastifyInstance {
  // Request logs would hold whatever visitors put in an address.
  const logController = new LogController({ disableRequestLogging: true });
  const app = fastify({ loggerInstance: logger, logController, ...options });
  app.addHook('onError', (request, _reply, error, done) => {
    if ((error.statusCode ?? 500) >= 500) {
      logger.error({ err: error, route: request.routeOptions.url }, 'A request failed unexpectedly');
    }
    done();
  });
  return app.addHook('onRequest', measureHttpRequests()).addHook('onRequest', traceRequest);
}
