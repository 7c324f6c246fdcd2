import { ATTRIBUTES, METRICS } from '@gotalt/contracts';
import { SECOND_MS } from '@gotalt/crawl-policy';
import { fullnessOf, limitStreams, ourStreams } from '@gotalt/messaging';
import { outageLog, Routine, type Service } from '@gotalt/service-kit';
import { jetstreamManager } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { metrics } from '@opentelemetry/api';
import type { Settings } from './settings';

/** A stream that was made again after a loss has no limit until the next round. */
const INTERVAL_MS = 2 * SECOND_MS;

/** Keeps a size limit on each stream that grows, and reports how full every stream is. */
export async function keepStreamSizes(service: Service<Settings>, nats: NatsConnection): Promise<void> {
  const manager = await jetstreamManager(nats, { checkAPI: false });
  const limiting = new Routine(() => limitStreams(manager, service.settings), INTERVAL_MS);
  const onError = outageLog(service.logger, { failed: "The streams' size limits cannot be set" }).failed;
  service.runInBackground((stopping) => limiting.run(stopping, onError));

  const { streamFullness } = METRICS;
  const gauge = metrics.getMeter('page-checker').createObservableGauge(streamFullness.name, streamFullness);
  gauge.addCallback(async (observer) => {
    for (const stream of await ourStreams(manager).catch(() => [])) {
      observer.observe(fullnessOf(stream), { [ATTRIBUTES.stream]: stream.config.name });
    }
  });
}
