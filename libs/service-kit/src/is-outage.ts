import { ClientError, ServerError, Status } from 'nice-grpc-common';

// Neither client gives these errors a code, and importing their classes would load both libraries.
const OUTAGE_NAMES = new Set([
  'ClusterAllFailedError',
  'MaxRetriesPerRequestError',
  'ConnectionError',
  'NoResponders',
  'RequestError',
  'JetStreamNotEnabled',
]);
const REDIS_OUTAGE =
  /^(Connection is closed|Command timed out|Socket timeout|Stream isn't writeable|Cluster isn't ready|(LOADING|CLUSTERDOWN|MASTERDOWN|READONLY|TRYAGAIN|BUSY) )/;

/** True when one of our services, NATS or Redis is down or overloaded, so that the same call may work later. */
export function isOutage(error: unknown): boolean {
  if (error instanceof ClientError || error instanceof ServerError) return isGrpcOutage(error);
  if (typeof error !== 'object' || error === null) return false;
  const { name = '', message = '' } = error as Partial<Error>;
  // The message tells NATS's timeout from that of an AbortSignal.
  return OUTAGE_NAMES.has(name) || (name === 'TimeoutError' && message === 'timeout') || REDIS_OUTAGE.test(message);
}

function isGrpcOutage({ code, details }: ClientError | ServerError): boolean {
  switch (code) {
    // A caller's own cancellation is an AbortError, so CANCELLED means that the peer dropped the call.
    case Status.CANCELLED:
    case Status.UNAVAILABLE:
    case Status.DEADLINE_EXCEEDED:
      return true;
    case Status.RESOURCE_EXHAUSTED:
      return !/larger than/.test(details);
    case Status.INTERNAL:
      return details.includes('RST_STREAM');
    default:
      return false;
  }
}
