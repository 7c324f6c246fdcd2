import { isSpanContextValid, trace } from '@opentelemetry/api';
import { pino, destination, stdTimeFunctions, type DestinationStream, type Logger } from 'pino';

const SECRET_FIELDS = ['password', 'token', 'authorization', 'cookie', 'apiKey'];
const MAX_CAUSES = 5;

/** One JSON object a line, with the active trace's ids. Writes are synchronous, so a crash loses none. */
export function createLogger(service: string, stream: DestinationStream = destination({ sync: true })): Logger {
  return pino(
    {
      base: { service, pid: process.pid },
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: (error) => describeError(error), error: (error) => describeError(error) },
      redact: SECRET_FIELDS.flatMap((field) => [field, `*.${field}`]),
      hooks: { streamWrite: withoutUrlCredentials },
      mixin() {
        const span = trace.getActiveSpan()?.spanContext();
        return span && isSpanContextValid(span) ? { trace_id: span.traceId, span_id: span.spanId } : {};
      },
    },
    stream,
  );
}

/** Only these fields, because libraries hang more on an error: ioredis adds the command, its password included. */
function describeError(error: unknown, depth = 0): unknown {
  if (typeof error !== 'object' || error === null) return error;
  const { name, message, code, stack, cause } = error as NodeJS.ErrnoException;
  return { type: name, message, code, stack, cause: depth < MAX_CAUSES ? describeError(cause, depth + 1) : undefined };
}

function withoutUrlCredentials(line: string): string {
  return line.replace(/:\/\/[^\s/"\\?#]*@/g, '://');
}
