import { metrics, type Attributes, type MetricOptions } from '@opentelemetry/api';

/** From a cached lookup to a check that has waited out an outage. Each bucket is a series, so they are few. */
const BUCKETS_S = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 90];

/** Starts timing one piece of work, and returns the function that records how it ended. */
export type Timer = () => (labels: Attributes) => void;

/** A histogram of seconds, whose count gives the rate and, by its labels, the errors. */
export function createTimer(metric: MetricOptions & { name: string }): Timer {
  const histogram = metrics
    .getMeter('gotaltbot')
    .createHistogram(metric.name, { ...metric, advice: { explicitBucketBoundaries: BUCKETS_S } });
  return () => {
    const beganAt = performance.now();
    return (labels) => histogram.record((performance.now() - beganAt) / 1000, labels);
  };
}
