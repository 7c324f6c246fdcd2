import { SpanStatusCode, trace, type Span } from '@opentelemetry/api';

/** Does `work` in a span of its own. Without a tracer that costs next to nothing. */
export function traced<T>(name: string, work: (span: Span) => Promise<T>): Promise<T> {
  return trace.getTracer('gotalt.image-audit').startActiveSpan(name, async (span) => {
    try {
      return await work(span);
    } catch (error) {
      span.setStatus({ code: SpanStatusCode.ERROR });
      throw error;
    } finally {
      span.end();
    }
  });
}

export const IMAGE_ATTRIBUTES = {
  format: 'gotalt.image.format',
  bytes: 'gotalt.image.bytes',
  pixels: 'gotalt.image.pixels',
  /** `time` or `memory`, if a limit ended the work. */
  stopped: 'gotalt.image.stopped',
  words: 'gotalt.image.words',
  verdict: 'gotalt.image.verdict',
} as const;
