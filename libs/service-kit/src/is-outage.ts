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
const REDIS_CLIENT_OUTAGE =
  /^(Connection is (closed|aborted|discarded)|Command (timed out|aborted)|Socket timeout|Stream isn't writeable|Cluster isn't ready|None of startup nodes|Too many Cluster redirections)/;
/** It is starting, failing over, full, or cannot persist or replicate. */
const REDIS_REFUSAL =
  /^(LOADING|CLUSTERDOWN|MASTERDOWN|READONLY|TRYAGAIN|BUSY|OOM|MISCONF|NOREPLICAS|ERR max number of clients) /;

/** True when one of our services, NATS or Redis is down, full or overloaded, so that the same call may work later. */
export function isOutage(error: unknown): boolean {
  if (error instanceof ClientError || error instanceof ServerError) return isGrpcOutage(error);
  if (typeof error !== 'object' || error === null) return false;
  const { name = '', message = '', previousErrors } = error as Partial<Error> & { previousErrors?: unknown[] };
  // A Redis transaction says only that it was discarded.
  if (previousErrors?.some(isOutage) || REDIS_CLIENT_OUTAGE.test(message) || REDIS_REFUSAL.test(message)) return true;
  // The message tells NATS's timeout from that of an AbortSignal.
  return OUTAGE_NAMES.has(name) || (name === 'TimeoutError' && message === 'timeout');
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
