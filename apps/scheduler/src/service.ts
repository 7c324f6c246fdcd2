import { setTimeout as delay } from 'node:timers/promises';
import { MonitorServiceDefinition } from '@gotalt/contracts';
import { SECOND_MS } from '@gotalt/crawl-policy';
import { retry } from '@gotalt/flow-control';
import {
  CheckQueue,
  consumeResults,
  eventStream,
  provisionStreams,
  publishEvent,
  RedisWitness,
  searchAndErase,
  watchPause,
} from '@gotalt/messaging';
import { defineService, isOutage, outageLog, Routine } from '@gotalt/service-kit';
import { monitorApi } from './api/api';
import { reportBacklog } from './gauges';
import { Scheduler } from './scheduler';
import { settings as schema } from './settings';
import { requireKnownFormat, UnknownFormatError } from './store/format';
import { redisWarnings } from './store/redis-warnings';
import { openStore } from './store/store';
import { upgrade } from './upgrade/upgrade';
import { keepUp } from './upkeep/upkeep';
import { watchForLoss } from './watch-for-loss';

/** Short, because a site's next check should start under seven seconds after its last. */
const ISSUE_INTERVAL_MS = 200;

export default defineService(schema, async (service) => {
  const { settings, logger } = service;
  const [nats, redis] = await Promise.all([service.connectNats(), service.connectRedis()]);
  const store = openStore(redis, Date.now, settings.GOTALT_HISTORY_RETENTION_MS);
  const waiting = outageLog(logger, { failed: "Waiting for Redis, to learn the format of monitoring's data" });
  await retry(() => upgrade({ redis, store, logger }).then(() => requireKnownFormat(redis)), {
    firstDelayMs: SECOND_MS / 4,
    longestDelayMs: SECOND_MS,
    ifError(error) {
      if (isOutage(error)) waiting.failed(error);
      return isOutage(error);
    },
  });
  for (const warning of await redisWarnings(redis)) logger.warn(warning);
  watchForLoss(service, redis, new RedisWitness(nats));

  const queue = new CheckQueue(nats, 'monitoring');
  const scheduler = new Scheduler({ store, queue, maxInFlight: settings.GOTALT_MONITORING_IN_FLIGHT, logger });
  const onError = outageLog(logger, { failed: 'A step of monitoring failed, and will be taken again' }).failed;
  const limits = { maxAgeMs: settings.GOTALT_EVENT_RETENTION_MS, replicas: settings.GOTALT_STREAM_REPLICAS };
  const events = provisionStreams(nats, [eventStream(limits)]);
  // Now, so that its readers can subscribe before there is any event.
  await events.prepare().catch(onError);

  const isPaused = watchPause(nats, 'monitoring');
  const issuing = untilIdle(async () => !(await isPaused()) && scheduler.issue(), ISSUE_INTERVAL_MS);
  const announcing = untilIdle(
    () => store.outbox.flush((event) => events.use((manager) => publishEvent(manager, event))),
    SECOND_MS,
  );
  const followingUp = new Routine(() => scheduler.followUp(), 2 * SECOND_MS);
  const keepingUp = untilIdle(() => keepUp(store), 10 * SECOND_MS);
  for (const routine of [issuing, announcing, followingUp, keepingUp]) {
    service.runInBackground((stopping) => routine.run(stopping, onError));
  }
  // A look for due sites reads every shard, so it waits for its interval unless it can fill several places.
  const resultsPerLook = Math.ceil(settings.GOTALT_MONITORING_IN_FLIGHT / 8);
  let settled = 0;
  service.runInBackground((stopping) =>
    consumeResults(nats, {
      queue: 'monitoring',
      durable: 'scheduler',
      async handle(result) {
        await scheduler.settle(result);
        if (++settled % resultsPerLook === 0) issuing.wake();
      },
      onError,
      stopping,
      watchdog: service.watchdog,
    }),
  );
  // A newer release may change the format while this one still runs. Throwing ends the service.
  service.runInBackground(async (stopping) => {
    while (await delay(SECOND_MS, true, { signal: stopping }).catch(() => false)) {
      await requireKnownFormat(redis).catch((error: unknown) => {
        if (error instanceof UnknownFormatError) throw error;
      });
    }
  });

  service.serveGrpc(
    MonitorServiceDefinition,
    monitorApi({
      store,
      discoveries: new CheckQueue(nats, 'public'),
      searchAndErase: (search) => searchAndErase(nats, search),
      onDue: issuing.wake,
    }),
  );
  reportBacklog(store);
});

/** A routine that rests only once its step has found nothing to do. */
function untilIdle(step: () => Promise<boolean>, intervalMs: number): Routine {
  const routine: Routine = new Routine(async () => {
    if (await step()) routine.wake();
  }, intervalMs);
  return routine;
}
