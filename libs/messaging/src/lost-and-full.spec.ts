import { QUEUE_NAMES, QUEUES, requestSubject, resultSubject } from '@gotalt/contracts';
import { Watchdog } from '@gotalt/flow-control';
import { fakeClock, startNats, waitFor } from '@gotalt/testing';
import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { z } from 'zod';
import { consumeResults, limitStreams, ourStreams, provisionStreams, pull, queueStreams, recordStream } from '.';
import { queueSettings } from './settings';

const MIB = 1024 * 1024;
const REQUESTS = QUEUES.public.requestStream;
const RESULTS = QUEUES.public.resultStream;
const settings = z.object(queueSettings).parse({ GOTALT_QUEUE_MAX_BYTES: MIB });
const queues = QUEUE_NAMES.flatMap((queue) => queueStreams(queue, settings));
let server, nats, manager;

const provision = (definitions = queues) => provisionStreams(nats, definitions).prepare();
const addRecord = () => provision([recordStream({ maxAgeMs: 60_000, maxBytes: 16 * MIB, replicas: 1 })]);
async function storeResults(name, mebibytes) {
  for (let count = 0; count < 2 * mebibytes; count++) {
    await manager.jetstream().publish(resultSubject('public', `${name}-${count}`), Buffer.alloc(MIB / 2));
  }
}

beforeEach(async () => {
  server = await startNats({ config: 'jetstream { max_file_store: 40M }' });
  nats = await connect({ servers: server.url });
  manager = await jetstreamManager(nats);
  await provision();
});
afterEach(async () => {
  await nats.close();
  await server.stop();
});

it('fits limits into a small store, after the fixed ones, and keeps what a stream holds', async () => {
  await storeResults('earlier', 6);
  await limitStreams(manager, settings);
  await addRecord();
  await limitStreams(manager, settings);
  expect((await manager.streams.info(RESULTS)).state.messages).toBe(12);
  expect((await ourStreams(manager)).filter(({ config }) => config.max_bytes <= 0)).toEqual([]);

  await storeResults('later', 50);
  await provision();
  await limitStreams(manager, { GOTALT_RESULT_MAX_BYTES: 2 * MIB });
  expect(await manager.streams.info(RESULTS)).toMatchObject({ config: { max_bytes: 2 * MIB }, state: { messages: 3 } });
});

it("does not acknowledge a new stream's message in place of one that was lost", async () => {
  const stop = new AbortController();
  let finish;
  const pulling = pull(nats, {
    stream: REQUESTS,
    durable: 'worker',
    room: async () => 1,
    handle: () => (stop.abort(), new Promise((resolve) => (finish = resolve))),
    onError: () => undefined,
    stopping: stop.signal,
    watchdog: new Watchdog(),
  });
  await manager.jetstream().publish(requestSubject('public'), 'lost');
  await waitFor(() => finish);
  await manager.streams.delete(REQUESTS);
  await provision();
  await manager.consumers.add(REQUESTS, { durable_name: 'worker', ack_policy: 'explicit' });
  await manager.jetstream().publish(requestSubject('public'), 'new');
  const consumer = await manager.jetstream().consumers.get(REQUESTS, 'worker');
  await consumer.next();
  // Nothing more comes, and by then the acknowledgement is too late to be taken on trust.
  await consumer.next({ expires: 1000 });
  finish();
  await pulling;
  await consumer.next({ expires: 1000 });
  expect((await manager.streams.info(REQUESTS)).state.messages).toBe(1);
});

it('finds a handler that hangs stuck, but not a loop that waits for NATS', async () => {
  const [clock, stop] = [fakeClock(), new AbortController()];
  const watchdog = new Watchdog(() => clock.now());
  let finish;
  const consuming = consumeResults(nats, {
    queue: 'public',
    durable: 'issuer',
    handle: () => new Promise((resolve) => (finish = resolve)),
    onError: () => undefined,
    stopping: stop.signal,
    watchdog,
  });
  await manager.jetstream().publish(resultSubject('public', 'one'), '{"requestId":"one"}');
  await waitFor(() => finish);
  clock.advance(600_000);
  expect(watchdog.stuck()).toContain('taking in a result');

  finish();
  await manager.streams.delete(RESULTS);
  clock.advance(600_000);
  await waitFor(() => watchdog.stuck().length === 0);
  stop.abort();
  await consuming;
});
