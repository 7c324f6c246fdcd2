// The rate, errors and duration of the calls that a service serves, under OpenTelemetry's conventional names.
import { METRICS } from '@gotalt/contracts';
import { createTimer } from '@gotalt/tracing';
import type { onRequestHookHandler } from 'fastify';
import { ServerError, Status, type ServerMiddleware } from 'nice-grpc';

export function measureGrpcCalls(): ServerMiddleware {
  const startTiming = createTimer(METRICS.grpcCalls);
  return async function* (call, context) {
    const record = startTiming();
    // A stream that its caller leaves neither returns nor throws.
    let status = Status.CANCELLED;
    try {
      const response = yield* call.next(call.request, context);
      status = Status.OK;
      return response;
    } catch (error) {
      status = error instanceof ServerError ? error.code : Status.UNKNOWN;
      throw error;
    } finally {
      record({
        'rpc.system.name': 'grpc',
        'rpc.method': call.method.path.slice(1),
        'rpc.response.status_code': Status[status],
      });
    }
  };
}

/** A path that matches no route has no label, and neither has the status of a request whose caller left first. */
export function measureHttpRequests(): onRequestHookHandler {
  const startTiming = createTimer(METRICS.httpRequests);
  return ({ method, routeOptions }, { raw }, done) => {
    const record = startTiming();
    raw.once('close', () =>
      record({
        'http.request.method': method,
        ...(routeOptions.url !== undefined && { 'http.route': routeOptions.url }),
        ...(raw.headersSent && { 'http.response.status_code': raw.statusCode }),
      }),
    );
    done();
  };
}
