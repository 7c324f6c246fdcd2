import { trace } from '@opentelemetry/api';

/** Most slots are free at once, and a span for each would bury the waits that matter. */
const SHORTEST_WAIT_MS = 5;

/** Shows a wait in the active trace as "wait for <what>", if it was long enough to explain anything. */
export function traceWait<T>(what: string, waiting: Promise<T>): Promise<T> {
  if (!trace.getActiveSpan()?.isRecording()) return waiting;
  const startTime = Date.now();
  return waiting.finally(() => {
    if (Date.now() - startTime < SHORTEST_WAIT_MS) return;
    trace.getTracer('gotaltbot').startSpan(`wait for ${what}`, { startTime }).end();
  });
}
