// Makes an outage of this replica's own way out to the web known. Readiness does not follow it: callers would lose
// the explanation, and every replica would go unready at once.
import { ATTRIBUTES, METRICS, NETWORK_OUTAGES } from '@gotalt/contracts';
import { SECOND_MS } from '@gotalt/crawl-policy';
import { unlessAborted } from '@gotalt/flow-control';
import type { Gateway, Outage } from '@gotalt/guarded-fetch';
import { outageLog, Routine, type Logger } from '@gotalt/service-kit';
import { metrics } from '@opentelemetry/api';

const CHECK_INTERVAL_MS = 30 * SECOND_MS;

/** Returns the function that takes each probe's finding to the log and the metric. */
export function reportOutages(logger: Logger): (outage: Outage | undefined) => void {
  const log = outageLog(logger, {
    failed: 'Our own way out to the web is down. No site is blamed, and work waits',
    recovered: 'Our own way out to the web works again',
  });
  let current: Outage | undefined;
  metrics
    .getMeter('fetch-gateway')
    .createObservableGauge(METRICS.networkOutage.name, METRICS.networkOutage)
    .addCallback((gauge) => {
      for (const cause of NETWORK_OUTAGES)
        gauge.observe(Number(current?.cause === cause), { [ATTRIBUTES.cause]: cause });
    });

  return (outage) => {
    current = outage;
    if (outage) log.failed(new Error(`${outage.cause}: ${outage.problem}`));
    else log.recovered();
  };
}

/** So that a mistyped canary shows at the start, and an outage shows while nothing is being fetched. */
export function keepCheckingWayOut(gateway: Gateway, logger: Logger, stopping: AbortSignal): Promise<void> {
  const check = async (): Promise<void> => {
    await unlessAborted(gateway.checkWayOut({}, { signal: stopping }), stopping);
  };
  return new Routine(check, CHECK_INTERVAL_MS).run(stopping, (error) => {
    if (!stopping.aborted) logger.error({ err: error }, 'The way out could not be tested');
  });
}
