import { METRICS } from '@gotalt/contracts';
import { holdStream, provisionStreams, recordStream } from '@gotalt/messaging';
import { outageLog, type Service } from '@gotalt/service-kit';
import { metrics } from '@opentelemetry/api';
import type { z } from 'zod';
import { KnownHolds } from './known-holds';
import { Recorder } from './recorder';
import type { settings } from './settings';

/** Short, so that a call that NATS lost is repeated well before the holds are too old to go by. */
const NATS_TIMEOUT_MS = 3000;

/** Waits until the holds have been read, so that a gateway that has just started cannot miss one. */
export async function openStreams(
  service: Service<z.output<typeof settings>>,
): Promise<{ holds: KnownHolds; recorder: Recorder }> {
  const { logger, settings } = service;
  const replicas = settings.GOTALT_STREAM_REPLICAS;
  // Readiness follows the holds rather than the connection, so that a brief loss of NATS stops nothing.
  const nats = await service.connectNats({ required: false });

  const holds = new KnownHolds({
    stream: provisionStreams(nats, [holdStream(replicas)], NATS_TIMEOUT_MS),
    log: outageLog(logger, { failed: 'The holds cannot be read', recovered: 'The holds can be read again' }),
    maxAgeMs: settings.GOTALT_HOLDS_MAX_AGE_MS,
  });
  service.readyWhen('holds', () => holds.isCurrent);
  await holds.load(service.stopping);
  // Not `stopping`: fetches go on during the drain, and must still meet new holds.
  const closing = new AbortController();
  void holds.follow(closing.signal);
  service.onClose(() => closing.abort());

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
