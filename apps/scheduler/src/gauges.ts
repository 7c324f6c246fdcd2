import { METRICS } from '@gotalt/contracts';
import { metrics } from '@opentelemetry/api';
import type { Store } from './store/store';

/** Every replica reports the same figures, and none while Redis is down. */
export function reportBacklog({ sites, pages }: Store): void {
  const meter = metrics.getMeter('scheduler');
  const gauges = [
    { metric: METRICS.pausedSites, count: () => sites.countPaused() },
    { metric: METRICS.overduePages, count: () => pages.countOverdue() },
  ];
  for (const { metric, count } of gauges) {
    meter.createObservableGauge(metric.name, metric).addCallback(async (observer) => {
      const value = await count().catch(() => undefined);
      if (value !== undefined) observer.observe(value);
    });
  }
}
