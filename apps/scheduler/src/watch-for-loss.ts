import { METRICS } from '@gotalt/contracts';
import { SECOND_MS } from '@gotalt/crawl-policy';
import type { RedisWitness } from '@gotalt/messaging';
import { outageLog, Routine, type RedisClient, type Service } from '@gotalt/service-kit';
import { metrics } from '@opentelemetry/api';
import { inEveryShard } from './store/keys';
import { countOver } from './store/shards';

const INTERVAL_MS = 3 * SECOND_MS;

/**
 * Notices that Redis, or one master of a Cluster, has come back empty. That stands until a snapshot brings the marks
 * back, or an operator runs `gotaltbot redis restored`. It has no say in readiness, since an import needs the API.
 */
export function watchForLoss(
  service: Service<{ GOTALT_STREAM_REPLICAS: number }>,
  redis: RedisClient,
  witness: RedisWitness,
): void {
  const { logger, settings } = service;
  const marks = inEveryShard('mark');
  const log = outageLog(logger, { failed: 'Redis has lost data', recovered: 'Redis counts as restored' });
  /** This stands in for the witness if NATS is emptied too. */
  let wasMarked = false;
  let loss: string | undefined;

  async function look(): Promise<void> {
    // In this order, because the marks are written before the witness says so.
    const testimony = await witness.read();
    const isToBeMarked = testimony === 'restored' || (testimony === undefined && !wasMarked);
    if (isToBeMarked) await Promise.all(marks.map((mark) => redis.set(mark, 1)));
    wasMarked = true;
    const lost = marks.length - (await countOver(redis, marks, 'EXISTS'));

    const what = lost === marks.length ? 'its data' : `${lost} of monitoring's ${marks.length} shards`;
    loss = lost > 0 ? `has lost ${what}. Restore it, and then run "gotaltbot redis restored"` : undefined;
    if (loss) log.failed(new Error(`It ${loss}`));
    else log.recovered();
    if (testimony !== 'marked') await witness.noteMarked(settings.GOTALT_STREAM_REPLICAS);
  }

  const onError = outageLog(logger, { failed: 'Could not look whether Redis has lost data' }).failed;
  service.runInBackground((stopping) => new Routine(look, INTERVAL_MS).run(stopping, onError));
  service.report(() => (loss ? [{ part: 'redis', state: 'not-ready', detail: loss }] : []));
  metrics
    .getMeter('scheduler')
    .createObservableGauge(METRICS.redisEmptied.name, METRICS.redisEmptied)
    .addCallback((observer) => {
      if (wasMarked) observer.observe(loss ? 1 : 0);
    });
}
