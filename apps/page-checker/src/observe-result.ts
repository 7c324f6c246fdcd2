import { ATTRIBUTES, isOurFault, METRICS, type CheckResult, type Queue } from '@gotalt/contracts';
import { nameOfKind, SECOND_MS, siteOf } from '@gotalt/crawl-policy';
import type { Logger } from '@gotalt/service-kit';
import { metrics, SpanStatusCode, trace } from '@opentelemetry/api';

const DURATION_BUCKETS_S = [0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 45, 90];

/** Returns a function that tells the log, the metrics and the active span how a check ended, in the same words. */
export function createResultObserver(logger: Logger, queue: Queue): (result: CheckResult) => void {
  const meter = metrics.getMeter('page-checker');
  const checks = meter.createCounter(METRICS.checks.name, METRICS.checks);
  const durations = meter.createHistogram(METRICS.checkDuration.name, {
    ...METRICS.checkDuration,
    advice: { explicitBucketBoundaries: DURATION_BUCKETS_S },
  });

  return (result) => {
    const { requestId, reason, url, startedAt = '', finishedAt = '' } = result;
    const kind = nameOfKind(result.kind);
    const status = result.status.slice('CHECK_STATUS_'.length).toLowerCase();
    const site = url ? siteOf(url) : undefined;
    const durationMs = Date.parse(finishedAt) - Date.parse(startedAt);
    const labels = { [ATTRIBUTES.queue]: queue, [ATTRIBUTES.kind]: kind };
    const ending = { ...labels, [ATTRIBUTES.status]: status, [ATTRIBUTES.reason]: reason || 'none' };

    checks.add(1, ending);
    if (result.pages.length > 0) durations.record(durationMs / SECOND_MS, labels);
    const span = trace.getActiveSpan()?.setAttributes({ ...ending, [ATTRIBUTES.site]: site });
    if (isOurFault(reason)) span?.setAttribute('error.type', reason).setStatus({ code: SpanStatusCode.ERROR });
    logger[isOurFault(reason) ? 'warn' : 'info']({ requestId, kind, site, status, reason, durationMs }, 'Check ended');
  };
}
