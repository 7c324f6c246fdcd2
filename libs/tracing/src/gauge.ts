import { metrics, type MetricOptions } from '@opentelemetry/api';

/** Reads a figure at each scrape. If that fails the series is absent, so that no stale value looks healthy. */
export function reportGauge(metric: MetricOptions & { name: string }, read: () => Promise<number>): void {
  metrics
    .getMeter('gotaltbot')
    .createObservableGauge(metric.name, metric)
    .addCallback(async (observer) => {
      const value = await read().catch(() => undefined);
      if (value !== undefined) observer.observe(value);
    });
}
