import { METRICS } from '@gotalt/contracts';
import { holdStream, provisionStreams, recordStream } from '@gotalt/messaging';
import { outageLog, type Service } from '@gotalt/service-kit';
import { metrics } from '@opentelemetry/api';
import { Recorder } from './recorder';
import type { Settings } from './settings';
import { followStops } from './stops/follow-stops';
import type { KnownStops } from './stops/known-stops';

/** Short, so that a call that NATS lost is repeated well before the holds are too old to go by. */
const NATS_TIMEOUT_MS = 3000;

export async function openStreams(service: Service<Settings>): Promise<{ holds: KnownStops; recorder: Recorder }> {
  const { logger, settings } = service;
  const replicas = settings.GOTALT_STREAM_REPLICAS;
  // Readiness follows the holds rather than the connection, so that a brief loss of NATS stops nothing.
  const nats = await service.connectNats({ required: false });
  const holds = await followStops(service, nats, provisionStreams(nats, [holdStream(replicas)], NATS_TIMEOUT_MS));

  const { unwrittenRecords } = METRICS;
  const unwritten = metrics.getMeter('fetch-gateway').createCounter(unwrittenRecords.name, unwrittenRecords);
  // A series that starts at its first loss shows no increase to an alert.
  unwritten.add(0);
  const limits = {
    maxAgeMs: settings.GOTALT_RECORD_RETENTION_MS,
    maxBytes: settings.GOTALT_RECORD_MAX_BYTES,
    replicas,
  };
  const recorder = new Recorder({
    stream: provisionStreams(nats, [recordStream(limits)], NATS_TIMEOUT_MS),
    log: outageLog(logger, {
      failed: 'The request record cannot be written',
      recovered: 'The request record can be written again',
    }),
    onUnwritten: (count) => unwritten.add(count),
  });
  await recorder.open();
  service.onClose(async () => {
    const lost = await recorder.close();
    if (lost > 0) logger.warn({ lost }, 'Stopping with request records unwritten');
  });
  return { holds, recorder };
}
