import { setTimeout as sleep } from 'node:timers/promises';
import { QUEUE_NAMES, QUEUES, type Queue } from '@gotalt/contracts';
import { CheckQueue, isApiError } from '@gotalt/messaging';
import { connectNats } from '@gotalt/service-kit/nats';
import { callRoll, type RollCallAnswer } from '@gotalt/service-kit/roll-call';
import { SettingsError, type NatsSettings } from '@gotalt/service-kit/settings';
import { JetStreamApiCodes, jetstreamManager, type ConsumerInfo } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { explain } from './probes';
import { readStore, type StoreReading } from './read-store';
import type { Health, QueueStatus } from './status';

/** A worker is not asking in the moment between two pulls. */
const LOOKS = 5;
const LOOK_INTERVAL_MS = 200;

export interface QueueReading {
  nats: Health;
  /** page-checker has no port for callers, but NATS knows whether one is asking for work. */
  workers: Health;
  queues: QueueStatus[];
  store?: StoreReading;
  answers: RollCallAnswer[];
}

export async function readQueues(settings: NatsSettings): Promise<QueueReading> {
  const address = settings.GOTALT_NATS_URL.split(',')
    .map((url) => new URL(url).host)
    .join(',');
  let nats: NatsConnection | undefined;
  let roll = Promise.resolve<RollCallAnswer[]>([]);
  try {
    nats = await connectNats(settings, 'gotaltbot-status');
    roll = callRoll(nats);
    const connection = nats;
    const queues = await Promise.all(QUEUE_NAMES.map((queue) => readQueue(connection, queue)));
    const [workers, store] = await Promise.all([findWorkers(nats), readStore(nats)]);
    const health: Health = store.isFull ? { state: 'not-ready', detail: 'its store is full' } : { state: 'up' };
    return { nats: { ...health, address }, workers, queues, store, answers: await roll };
  } catch (error) {
    if (error instanceof SettingsError) throw error;
    const unread = { queues: [], answers: await roll };
    if (isApiError(error, JetStreamApiCodes.StreamNotFound)) {
      return { nats: { state: 'up', address }, workers: { state: 'down', detail: 'has never run here' }, ...unread };
    }
    const detail = nats ? `the queues cannot be read: ${explain(error)}` : explain(error);
    return {
      nats: { state: nats ? 'not-ready' : 'down', address, detail },
      workers: { state: 'unknown', detail: 'seen only through NATS' },
      ...unread,
    };
  } finally {
    await nats?.close();
  }
}

async function readQueue(nats: NatsConnection, queue: Queue): Promise<QueueStatus> {
  const [state, consumer] = await Promise.all([new CheckQueue(nats, queue).state(), consumerOf(nats, queue)]);
  return { queue, ...state, running: consumer?.num_ack_pending ?? 0 };
}

async function findWorkers(nats: NatsConnection): Promise<Health> {
  for (let look = 1; ; look++) {
    const consumers = await Promise.all(QUEUE_NAMES.map((queue) => consumerOf(nats, queue)));
    if (consumers.some((consumer) => consumer?.num_waiting)) return { state: 'up', detail: 'asking NATS for work' };
    if (look === LOOKS) return { state: 'down', detail: 'none is asking NATS for work' };
    await sleep(LOOK_INTERVAL_MS);
  }
}

/** A work queue has at most one. */
async function consumerOf(nats: NatsConnection, queue: Queue): Promise<ConsumerInfo | undefined> {
  const { consumers } = await jetstreamManager(nats, { checkAPI: false });
  return (await consumers.list(QUEUES[queue].requestStream).next())[0];
}
