import { context, propagation, ROOT_CONTEXT, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import type { onRequestHookHandler } from 'fastify';

/**
 * Runs a request in a server span, as OpenTelemetry's conventions for HTTP describe it. @fastify/otel does not keep to
 * them: it gives every span one name, and makes an error of each refusal that a route throws, a rate limit's too.
 */
export const traceRequest: onRequestHookHandler = (request, reply, done) => {
  const { method, routeOptions } = request;
  const route = routeOptions.url;
  const attributes = {
    'http.request.method': method,
    'http.route': route,
    'url.scheme': request.protocol,
    // A route's parameter can be a private link, and a query can hold anything.
    'url.path': route?.includes(':') ? route.replace(/:\w+/g, 'REDACTED') : request.url.replace(/\?.*/s, ''),
  };
  const parent = propagation.extract(ROOT_CONTEXT, request.headers);
  const span = trace
    .getTracer('service-kit')
    .startSpan(route ? `${method} ${route}` : method, { kind: SpanKind.SERVER, attributes }, parent);

  reply.raw.once('close', () => {
    const { headersSent, statusCode } = reply.raw;
    if (headersSent) span.setAttribute('http.response.status_code', statusCode);
    if (statusCode >= 500)
      span.setAttribute('error.type', String(statusCode)).setStatus({ code: SpanStatusCode.ERROR });
    span.end();
  });
  context.with(trace.setSpan(parent, span), done);
};
