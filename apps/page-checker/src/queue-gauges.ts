import { ATTRIBUTES, METRICS, QUEUE_NAMES } from '@gotalt/contracts';
import { SECOND_MS } from '@gotalt/crawl-policy';
import { CheckQueue } from '@gotalt/messaging';
import type { NatsConnection } from '@nats-io/transport-node';
import { metrics } from '@opentelemetry/api';

/** Reports each queue's depth and age when metrics are collected. Every replica reports the same figures. */
export function reportQueues(nats: NatsConnection): void {
  const meter = metrics.getMeter('page-checker');
  const depth = meter.createObservableGauge(METRICS.queueDepth.name, METRICS.queueDepth);
  const age = meter.createObservableGauge(METRICS.queueAge.name, METRICS.queueAge);
  const queues = QUEUE_NAMES.map((queue) => new CheckQueue(nats, queue));

  meter.addBatchObservableCallback(
    async (observer) => {
      await Promise.allSettled(
        queues.map(async (queue) => {
          const state = await queue.state();
          const labels = { [ATTRIBUTES.queue]: queue.queue };
          observer.observe(depth, state.depth, labels);
          observer.observe(age, state.oldestAgeMs / SECOND_MS, labels);
        }),
      );
    },
    [depth, age],
  );
}
