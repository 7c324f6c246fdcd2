import { ATTRIBUTES } from '@gotalt/contracts';
import { inSpan } from '@gotalt/tracing';
import type { MsgHdrs } from '@nats-io/transport-node';
import { SpanKind, type Span } from '@opentelemetry/api';
import { extractTrace } from './trace-headers';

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
  const start = sending ? { kind: SpanKind.PRODUCER } : { kind: SpanKind.CONSUMER, parent: extractTrace(headers) };
  return inSpan(`${operation} ${destination}`, { ...start, attributes }, work);
}
