import { RequestRecord } from '@gotalt/contracts';
import { provisionStreams, readRecord, recordMessage, recordStream } from '@gotalt/messaging';
import { outageLog } from '@gotalt/service-kit';
import { fakeClock, startNats, waitFor } from '@gotalt/testing';
import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { Recorder } from './recorder';

const LIMITS = { maxAgeMs: 3_600_000, maxBytes: 1024 * 1024, replicas: 1 };
const START_MS = Date.now() - 60_000;
let server, nats, manager;

const record = (host, index) =>
  RequestRecord.create({ url: `https://${host}/${index}`, time: new Date(START_MS + index).toISOString() });
const read = (site, query = {}) => readRecord(nats, { site, limit: 10_000, ...query });
const numbers = ({ requests }) => requests.map(({ url }) => Number(url.split('/').at(-1)));
const range = (length, from = 0) => Array.from({ length }, (_, index) => from + index);

async function openRecorder({ limits = LIMITS, timeout = 5000, ...options } = {}) {
  const seen = { unwritten: 0, outages: 0 };
  const recorder = new Recorder({
    stream: provisionStreams(nats, [recordStream(limits)], timeout),
    log: outageLog({ warn: () => seen.outages++, debug: () => undefined }, { failed: 'Down' }),
    onUnwritten: (count) => (seen.unwritten += count),
    ...options,
  });
  await recorder.open();
  return { recorder, seen };
}

beforeAll(async () => {
  server = await startNats();
  nats = await connect({ servers: server.url, maxReconnectAttempts: -1, reconnectTimeWait: 20 });
  manager = await jetstreamManager(nats);
});

afterEach(() => manager.streams.delete(recordStream(LIMITS).name).catch(() => undefined));

afterAll(async () => {
  await nats.close();
  await server.stop();
});

it("gives back one site's records in order of time, within a period and a limit", async () => {
  const { recorder } = await openRecorder();
  for (const index of range(1200).reverse()) recorder.add(record(index % 2 ? 'a.test' : 'WWW.a.test.:8080', index));
  for (const host of ['shop.a.test', 'a_test', '*.test']) recorder.add(record(host, 5000));
  expect(await recorder.close()).toBe(0);

  expect(numbers(await read('a.test'))).toEqual(range(1200));
  expect(numbers(await read('*.test'))).toEqual([5000]);
  expect(numbers(await read('other.test'))).toEqual([]);
  expect(numbers(await read('a.test', { sinceMs: START_MS + 10, untilMs: START_MS + 12 }))).toEqual([10, 11, 12]);
  expect(numbers(await read('a.test', { sinceMs: START_MS + 86_400_000 }))).toEqual([]);
  const newest = await read('a.test', { limit: 3 });
  expect([numbers(newest), newest.hasMore]).toEqual([[1197, 1198, 1199], true]);
});

it('drops the oldest records at its size, and says how far back it goes', async () => {
  const { recorder } = await openRecorder({ limits: { ...LIMITS, maxBytes: 10_000 } });
  for (const index of range(200)) recorder.add(record('a.test', index));
  await recorder.close();

  const { config, state } = await manager.streams.info(recordStream(LIMITS).name);
  const found = await read('a.test');
  expect(config.max_age).toBe(3_600_000e6);
  expect(state.messages).toBeLessThan(100);
  expect(numbers(found)).toEqual(range(state.messages, 200 - state.messages));
  expect(Date.parse(found.recordBeginsAt)).toBe(Date.parse(state.first_ts));
});

it('keeps what fits in memory while NATS is down, writes it afterwards, and counts the rest', async () => {
  const maxWaitingBytes = 10 * recordMessage(record('a.test', 100)).payload.length;
  const { recorder, seen } = await openRecorder({ maxWaitingBytes, timeout: 300 });
  await server.kill();
  for (const index of range(25, 100)) recorder.add(record('a.test', index));
  expect(seen.unwritten).toBe(15);

  await waitFor(() => seen.outages > 0);
  await server.restart();
  await waitFor(() => nats.flush().then(() => true));
  await waitFor(async () => (await read('a.test')).requests.length === 10);
  await recorder.close();
  expect(numbers(await read('a.test'))).toEqual(range(10, 100));
});

it('counts what NATS refuses for ten minutes, and what is left when it stops', async () => {
  const clock = fakeClock();
  const { recorder, seen } = await openRecorder({
    limits: { ...LIMITS, maxBytes: Number.MAX_SAFE_INTEGER },
    elapsedMs: () => clock.now(),
  });
  recorder.add(record('a.test', 1));
  clock.advance(10 * 60_000 + 1);
  recorder.add(record('a.test', 2));
  await waitFor(() => seen.unwritten === 1);
  expect(await recorder.close()).toBe(1);
  expect(seen).toEqual({ unwritten: 2, outages: 1 });
});

it('reads version 1, lists a record that was written twice once, and counts those of other versions', async () => {
  await manager.streams.add({ ...recordStream(LIMITS), duplicate_window: 100e6 });
  const stored = (version) =>
    `{"formatVersion":${version},"time":"2026-10-11T12:00:00.000Z","url":"https://a.test/","kind":"CHECK_KIND_RESEARCH"}`;
  const publish = (payload, msgID) => manager.jetstream().publish('gotalt.internal.record.a_test', payload, { msgID });
  await publish(stored(1), 'once');
  await waitFor(async () => !(await publish(stored(1), 'once')).duplicate);
  await publish(stored(2), 'later');

  expect(await read('a.test')).toMatchObject({ requests: [{ kind: 'CHECK_KIND_RESEARCH' }], unreadable: 1 });
});
