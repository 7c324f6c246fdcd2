import { QUEUES } from '@gotalt/contracts';
import { EVENT_STREAM } from '@gotalt/messaging';
import { waitFor } from '@gotalt/testing';
import { page, send } from '@gotalt/testing/scripted-site';
import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { Redis } from 'ioredis';
import { startMonitoring } from './rig';

jest.setTimeout(120_000);

const [LEAVING, STAYING] = ['Wäld "&" Söhne', 'Wäld "&" Söhne 2'];

let monitor, nats, redis, answerLate;
beforeAll(async () => {
  const late = new Promise((resolve) => (answerLate = resolve));
  monitor = await startMonitoring({
    '*': page('<button></button>'),
    '/robots.txt': '',
    '/late': (response) => late.then((body) => send(response, { headers: { 'content-type': 'text/html' }, body })),
  });
  nats = await connect({
    servers: monitor.system.env.GOTALT_NATS_URL,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 200,
  });
  redis = new Redis(monitor.system.env.GOTALT_REDIS_URL);
});
afterAll(async () => {
  redis.disconnect();
  await nats.close();
  await monitor.stop();
});

/** The streams in which a message holds this text. */
async function streamsWith(text) {
  const { streams } = await jetstreamManager(nats);
  const found = new Set();
  for await (const { config, state } of streams.list()) {
    // It serves the sites' owners, and names no account.
    if (config.name === 'GOTALT_REQUEST_RECORD') continue;
    for (let seq = 1; seq <= state.last_seq; seq++) {
      if ((await streams.getMessage(config.name, { seq }))?.string().includes(text)) found.add(config.name);
    }
  }
  return [...found].sort();
}

it("erases an account from Redis and the streams, with a check that is in flight, and leaves another's", async () => {
  const { site, monitoring, cli } = monitor;
  await monitoring.addSite(LEAVING, site.url('/', 'leaving-1.test'));
  await monitoring.addPages(LEAVING, [site.url('/', 'leaving-2.test'), site.url('/late', 'leaving-3.test')]);
  await monitoring.addPages(STAYING, [site.url('/', 'staying.test')]);
  await monitoring.checkNow(LEAVING, { site: 'leaving-1.test' });
  await waitFor(async () => (await streamsWith('leaving-2')).includes(EVENT_STREAM) && site.paths().includes('/late'));
  await waitFor(async () => (await streamsWith('staying')).includes(EVENT_STREAM));
  const kept = await streamsWith('staying');
  expect(await streamsWith('leaving')).toEqual(expect.arrayContaining([...kept, QUEUES.public.resultStream]));

  expect(await cli(['remove-account', '--account', LEAVING])).toMatchObject({ code: 0 });
  answerLate(page(''));
  await waitFor(async () => (await redis.zcard('gotalt:{monitoring}:in-flight')) === 0);
  await waitFor(async () => (await streamsWith('leaving')).length === 0);
  expect(await streamsWith('staying')).toEqual(kept);

  await monitoring.removeAccount(STAYING);
  expect(await streamsWith('Söhne')).toEqual([]);
  const dumps = await Promise.all((await redis.keys('*')).map(async (key) => key + (await redis.dump(key))));
  expect(dumps.filter((dump) => /hne|ld%20/.test(dump))).toEqual([]);
});

it('says that the erasure is not complete while NATS is down, and completes it afterwards', async () => {
  const { site, system, monitoring, cli } = monitor;
  await monitoring.addPages('acme', [site.url('/', 'oak.test')]);
  await waitFor(async () => (await streamsWith('acme')).includes(EVENT_STREAM));
  await system.kill('nats');
  expect(await cli(['remove-account', '--account', 'acme'])).toMatchObject({ code: 4 });

  await system.restart('nats');
  await waitFor(async () => (await cli(['remove-account', '--account', 'acme'])).code === 0);
  await nats.flush();
  expect(await streamsWith('oak.test')).toEqual([]);
});
