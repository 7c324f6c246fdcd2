import { isIPv6 } from 'node:net';
import type { Calls } from '@gotalt/contracts';
import { experimental, ServerCredentials } from '@grpc/grpc-js';
import { createServer, ServerError, Status, type ServerMiddleware, type ServiceImplementation } from 'nice-grpc';
import { openTelemetryServerMiddleware } from 'nice-grpc-opentelemetry';
import type { Logger } from 'pino';
import { measureGrpcCalls } from './call-metrics';
import type { GrpcDefinition } from './grpc-client';
import { TRANSPORT_OPTIONS } from './grpc-transport';
import { isOutage } from './is-outage';
import { mutualTlsOf } from './mutual-tls';
import type { CommonSettings } from './settings';

/** Servers send no pings (see grpc-keepalive.ts), so this is what frees the connection of a caller that vanished. */
const LONGEST_CALL_MS = 600_000;

export interface GrpcServer {
  add<Definition extends GrpcDefinition>(definition: Definition, calls: Calls<Definition>): void;
  /** Returns the port. */
  listen(port: number): Promise<number>;
  /** Takes no more calls, and waits for those in hand. */
  close(): Promise<void>;
}

export function createGrpcServer(settings: CommonSettings, logger: Logger): GrpcServer {
  const tls = mutualTlsOf(settings);
  const credentials = tls
    ? experimental.createCertificateProviderServerCredentials(tls, tls, true)
    : ServerCredentials.createInsecure();
  const host = isIPv6(settings.GOTALT_HOST) ? `[${settings.GOTALT_HOST}]` : settings.GOTALT_HOST;
  const server = createServer({
    ...TRANSPORT_OPTIONS,
    'grpc.max_connection_age_ms': settings.GOTALT_GRPC_MAX_CONNECTION_AGE_MS,
    'grpc.max_connection_age_grace_ms': LONGEST_CALL_MS,
  })
    .use(openTelemetryServerMiddleware())
    .use(measureGrpcCalls())
    .use(translateErrors(logger));

  return {
    add(definition, calls: unknown) {
      server.add(definition, calls as ServiceImplementation<typeof definition>);
    },
    listen: (port) => server.listen(`${host}:${port}`, credentials),
    close: () => server.shutdown(),
  };
}

/** An outage behind this service is an outage to its caller too. Anything else unexpected is our fault. */
function translateErrors(logger: Logger): ServerMiddleware {
  return async function* (call, context) {
    try {
      return yield* call.next(call.request, context);
    } catch (error) {
      if (error instanceof ServerError) throw error;
      if (context.signal.aborted) throw new ServerError(Status.CANCELLED, 'The caller has gone.');
      const fields = { err: error, method: call.method.path };
      if (isOutage(error)) {
        logger.warn(fields, 'A call failed because something that it needs is down');
        throw new ServerError(Status.UNAVAILABLE, 'Something that this service needs is down.');
      }
      logger.error(fields, 'A call failed unexpectedly');
      throw new ServerError(Status.INTERNAL, "An unexpected error, which is in the service's log.");
    }
  };
}
