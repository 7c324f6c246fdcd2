import { ATTRIBUTES } from '@gotalt/contracts';
import { context, SpanStatusCode, trace, type Context, type Span, type SpanOptions } from '@opentelemetry/api';
import { errorCodeOf } from './error-code';

export interface SpanStart extends SpanOptions {
  /** By default, the active context. */
  parent?: Context;
}

/** Runs `work` in a span of its own, and marks the span if it throws. Without a tracer that costs next to nothing. */
export function inSpan<T>(name: string, start: SpanStart, work: (span: Span) => Promise<T>): Promise<T> {
  const { parent = context.active(), ...options } = start;
  return trace.getTracer('gotaltbot').startActiveSpan(name, options, parent, async (span) => {
    try {
      return await work(span);
    } catch (error) {
      span.setAttributes({
        'error.type': error instanceof Error ? error.name : 'Error',
        [ATTRIBUTES.errorCode]: errorCodeOf(error),
      });
      span.setStatus({ code: SpanStatusCode.ERROR, message: String(error) });
      throw error;
    } finally {
      span.end();
    }
  });
}
