import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { MonitorEvent } from '@gotalt/contracts';
import { eventStream, provisionStreams, publishEvent } from '@gotalt/messaging';
import { startNats, waitFor } from '@gotalt/testing';
import { connect } from '@nats-io/transport-node';
import { createClient } from '../src';

let server, env, client;

beforeEach(async () => {
  server = await startNats();
  env = { GOTALT_NATS_URL: server.url };
  client = createClient(env);
});
afterEach(async () => {
  await client.close();
  await server.stop();
});

const paused = (eventId) => ({ eventId, sitePaused: { site: 'oak.test' } });
const digest = (eventId) => ({
  eventId,
  siteDigest: { account: 'acme', summary: { site: 'oak.test', pageCount: 200, open: { errors: 3 } }, newCount: 2 },
});

async function publish(...events) {
  const nats = await connect({ servers: server.url });
  const streams = provisionStreams(nats, [eventStream({ maxAgeMs: 3_600_000, replicas: 1 })]);
  for (const event of events) await streams.use((manager) => publishEvent(manager, MonitorEvent.create(event)));
  await nats.close();
}

/** The ids of the events that were handed over, up to and including `lastId`. */
async function readUntil(lastId, options, handler = () => undefined) {
  const ids = [];
  const stopping = new AbortController();
  await client.consumeEvents({ name: 'mailer', signal: stopping.signal, ...options }, ({ eventId }) => {
    ids.push(eventId);
    handler(eventId, ids);
    if (eventId === lastId) stopping.abort();
  });
  return ids;
}

it('goes on from where its name stopped, and gives another name everything of its kinds', async () => {
  await publish(paused('a'), digest('b'));
  expect(await readUntil('b')).toEqual(['a', 'b']);
  await publish(paused('c'), digest('d'));
  expect(await readUntil('d')).toEqual(['c', 'd']);
  expect(await readUntil('d', { name: 'other', kinds: ['siteDigest'] })).toEqual(['b', 'd']);
});

it('hands an event over again if its handler threw, and the others meanwhile', async () => {
  await publish(digest('a'), digest('b'));
  const failure = new Error('The mail service is down.');
  const onError = jest.fn();
  const failOnce = (_, ids) => {
    if (ids.length === 1) throw failure;
  };
  expect(await readUntil('a', { onError }, failOnce)).toEqual(['a', 'b', 'a']);
  expect(onError.mock.calls).toEqual([[failure]]);
});

it('waits for NATS and for the stream, and reads on after an outage', async () => {
  await server.kill();
  const [onError, handler] = [jest.fn(), jest.fn()];
  const reading = readUntil('b', { onError }, handler);
  await waitFor(() => onError.mock.calls.length > 0);
  await server.restart();
  await publish(digest('a'));
  await waitFor(() => handler.mock.calls.length > 0);
  await server.restart();
  await publish(digest('b'));
  expect(new Set(await reading)).toEqual(new Set(['a', 'b']));
});

it('ends when the client is closed', async () => {
  await publish(digest('a'));
  const handler = jest.fn();
  const reading = client.consumeEvents({ name: 'mailer' }, handler);
  await waitFor(() => handler.mock.calls.length > 0);
  await client.close();
  await expect(reading).resolves.toBeUndefined();
});

it.each([{ name: 'a.b' }, { name: 'mailer', kinds: ['site-digest'] }])('refuses %j', async (options) => {
  await expect(client.consumeEvents(options, jest.fn())).rejects.toMatchObject({ errorCode: 'invalid-argument' });
});

it('has an example that prints digests until it is stopped', async () => {
  await publish(paused('pause-1'), digest('digest-1'));
  const child = spawn(process.execPath, [join(__dirname, '../../../docs/examples/weekly-digest.mjs')], { env });
  const exit = once(child, 'exit');
  const [printed] = await once(child.stdout, 'data');
  child.kill();
  expect(String(printed)).toMatch(/^digest-1 "acme"[^]*3 open issues[^]*2 new issues/);
  expect(await exit).toEqual([0, null]);
});
