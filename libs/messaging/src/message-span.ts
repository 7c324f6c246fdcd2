import { ATTRIBUTES } from '@gotalt/contracts';
import { inSpan } from '@gotalt/tracing';
import type { JsMsg } from '@nats-io/jetstream';
import { context, SpanKind, trace, type Context, type Span } from '@opentelemetry/api';
import { extractTrace } from './trace-headers';

export interface Messaging {
  operation: 'send' | 'process';
  /** With `{id}` in place of a request id, so that span names stay few. */
  destination: string;
  requestId?: string;
  /** The message that was received, whose trace is carried on. */
  message?: JsMsg;
}

/** Runs `work` in a span that follows OpenTelemetry's conventions for messaging. */
export function inMessageSpan<T>(messaging: Messaging, work: (span: Span) => Promise<T>): Promise<T> {
  const { operation, destination, requestId, message } = messaging;
  const name = `${operation} ${destination}`;
  const attributes = {
    'messaging.system': 'nats',
    'messaging.operation.name': operation,
    'messaging.operation.type': operation,
    [destination.includes('{') ? 'messaging.destination.template' : 'messaging.destination.name']: destination,
    [ATTRIBUTES.requestId]: requestId,
  };
  if (!message) return inSpan(name, { kind: SpanKind.PRODUCER, attributes }, work);

  const parent = extractTrace(message.headers);
  return inSpan(name, { kind: SpanKind.CONSUMER, parent, attributes }, (span) => {
    // A message that came with no trace must not start two.
    if (span.isRecording()) traceTimeInQueue(message, trace.getSpanContext(parent) ? parent : context.active());
    return work(span);
  });
}

/** It begins by NATS's clock and ends by ours. */
function traceTimeInQueue({ time, info }: JsMsg, parent: Context): void {
  const startTime = Math.min(time.getTime(), Date.now());
  const attributes = { [ATTRIBUTES.stream]: info.stream, [ATTRIBUTES.delivery]: info.deliveryCount };
  trace.getTracer('messaging').startSpan('wait in queue', { startTime, attributes }, parent).end();
}
