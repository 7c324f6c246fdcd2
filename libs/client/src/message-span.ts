import { ATTRIBUTES } from '@gotalt/contracts';
import { extractTrace } from '@gotalt/service-kit/nats-trace';
import type { MsgHdrs } from '@nats-io/transport-node';
import { context, SpanKind, SpanStatusCode, trace, type Span } from '@opentelemetry/api';

export interface Messaging {
  operation: 'send' | 'process';
  /** With `{id}` in place of a request id, so that span names stay few. */
  destination: string;
  requestId?: string;
  /** Of a received message, whose trace is carried on. */
  headers?: MsgHdrs;
}

/** Runs `work` in a span that follows OpenTelemetry's conventions for messaging. */
export function inMessageSpan<T>(messaging: Messaging, work: (span: Span) => Promise<T>): Promise<T> {
  const { operation, destination, requestId, headers } = messaging;
  const sending = operation === 'send';
  const attributes = {
    'messaging.system': 'nats',
    'messaging.operation.name': operation,
    'messaging.operation.type': operation,
    [destination.includes('{') ? 'messaging.destination.template' : 'messaging.destination.name']: destination,
    [ATTRIBUTES.requestId]: requestId,
  };
  const options = { kind: sending ? SpanKind.PRODUCER : SpanKind.CONSUMER, attributes };
  const parent = sending ? context.active() : extractTrace(headers);

  return trace
    .getTracer('gotalt-client')
    .startActiveSpan(`${operation} ${destination}`, options, parent, async (span) => {
      try {
        return await work(span);
      } catch (error) {
        span.setAttribute('error.type', error instanceof Error ? error.name : 'Error');
        span.setStatus({ code: SpanStatusCode.ERROR, message: String(error) });
        throw error;
      } finally {
        span.end();
      }
    });
}
