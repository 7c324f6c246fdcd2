import { METRICS } from '@gotalt/contracts';
import { createTimer } from '@gotalt/tracing';
import type { JsMsg } from '@nats-io/jetstream';

type Handler = (message: JsMsg) => Promise<void>;

/** Counts and times a stream's messages. One whose handler throws is an error, and will be delivered again. */
export function measured(stream: string, handle: Handler): Handler {
  const startTiming = createTimer(METRICS.messages);
  const labels = {
    'messaging.system': 'nats',
    'messaging.operation.name': 'process',
    'messaging.destination.name': stream,
  };
  return async (message) => {
    const record = startTiming();
    try {
      await handle(message);
      record(labels);
    } catch (error) {
      record({ ...labels, 'error.type': error instanceof Error ? error.name : 'Error' });
      throw error;
    }
  };
}
