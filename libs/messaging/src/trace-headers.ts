import { context, propagation, ROOT_CONTEXT, type Context } from '@opentelemetry/api';
import { headers as newHeaders, Match, type MsgHdrs } from '@nats-io/transport-node';

/** Adds the active trace's W3C headers. In a process with no OpenTelemetry SDK it adds nothing. */
export function injectTrace(headers: MsgHdrs = newHeaders()): MsgHdrs {
  propagation.inject(context.active(), headers, { set: (carrier, key, value) => carrier.set(key, value) });
  return headers;
}

/** The publisher's trace, to start a span in. Go clients write the header as `Traceparent`, so case is ignored. */
export function extractTrace(headers: MsgHdrs | undefined): Context {
  return propagation.extract(ROOT_CONTEXT, headers, {
    get: (carrier, key) => carrier?.get(key, Match.IgnoreCase) || undefined,
    keys: (carrier) => carrier?.keys() ?? [],
  });
}
