import { once } from 'node:events';
import { createClient } from '@gotalt/client';
import { PROMISES } from '@gotalt/crawl-policy';
import { redisScript } from '@gotalt/service-kit';
import { openRedis } from '@gotalt/service-kit/redis';
import { startRedisCluster, startSystem, waitFor } from '@gotalt/testing';
import { page, settingsFor, startSite } from '@gotalt/testing/scripted-site';
import { GLOBAL_KEYS, inEveryShard } from '../src/store/keys';
import { all } from '../test/customer.spec.helper';
import { rig } from '../test/rig.spec.helper';

const PATIENCE = { timeoutMs: 150_000, intervalMs: 200 };

let cluster, redis;
beforeAll(async () => {
  cluster = await startRedisCluster();
  redis = openRedis({ ...cluster.env, GOTALT_REDIS_CLUSTER: true }).on('error', () => undefined);
  await once(redis, 'ready');
}, 60_000);
beforeEach(() => Promise.all(cluster.masters.map(({ admin }) => admin.flushall())));
afterAll(async () => {
  redis.disconnect();
  await cluster.stop();
});

it("spreads one account's sites evenly over the masters", async () => {
  const { add } = rig(redis);
  for (const part of [0, 1, 2]) await add(Array.from({ length: 1000 }, (_, n) => `https://oak-${part}-${n}.test/`));
  const sizes = await Promise.all(cluster.masters.map(({ admin }) => admin.dbsize()));
  expect(Math.min(...sizes)).toBeGreaterThan(3000);
  expect(Math.max(...sizes) / Math.min(...sizes)).toBeLessThan(1.2);
});

it('does not send a script again when its reply is lost', async () => {
  const count = redisScript("return redis.call('INCR', KEYS[1])");
  const [{ admin, port }] = cluster.masters;
  // This key is in the first master's slots.
  expect(await count(redis, ['b'], [])).toBe(1);
  const { stream } = redis.nodes('master').find(({ options }) => options.port === port);
  stream.pause();
  const outcome = count(redis, ['b'], []).catch(() => 'lost');
  await waitFor(async () => (await admin.get('b')) === '2');
  stream.destroy();
  expect(await outcome).toBe('lost');
  expect(await waitFor(() => count(redis, ['b'], []))).toBe(3);
});

it('loses no page and keeps every spacing through a resharding and a failover', async () => {
  const site = await startSite({ '/robots.txt': '', '*': page('<button></button>') });
  const system = await startSystem({
    services: ['scheduler', 'page-checker', 'fetch-gateway', 'robots-service'],
    replicas: { scheduler: 2 },
    env: { ...settingsFor(site), ...cluster.env },
  });
  const client = createClient(system.env);
  try {
    const hosts = Array.from({ length: 100 }, (_, n) => `oak-${n}.test`);
    const urls = hosts.flatMap((host) => [1, 2, 3, 4].map((n) => site.url(`/${n}`, host)));
    const asked = () => site.requests.filter(({ path }) => path !== '/robots.txt');
    await client.monitoring.addPages('acme', urls);

    await waitFor(() => asked().length >= 20, PATIENCE);
    const [first, second] = cluster.masters;
    const slots = await Promise.all(
      [GLOBAL_KEYS.inFlight, ...inEveryShard('turns')].map((key) => redis.cluster('KEYSLOT', key)),
    );
    const owner = (slot) => cluster.masters[Math.floor((slot * 3) / 16_384)];
    // The second master gets the count of checks in flight too, and is then killed.
    const moved = slots.filter((slot, at) => (at === 0 ? owner(slot) !== second : owner(slot) === first));
    for (const slot of moved) await cluster.moveSlot(slot, owner(slot), second);
    const soFar = asked().length;
    await waitFor(() => asked().length >= soFar + 30, PATIENCE);
    await second.kill();
    expect(asked().length).toBeLessThan(urls.length);

    await waitFor(async () => {
      const pages = (await all(client.monitoring.listAll('acme'))).flatMap((part) => part.pages);
      return pages.length === urls.length && pages.every(({ status }) => status === 'PAGE_STATUS_CHECKED');
    }, PATIENCE);
    expect(await cluster.replicas[1].admin.info('replication')).toContain('role:master');
    for (const host of hosts) {
      const times = asked().flatMap((seen) => (seen.host === host ? seen.time : []));
      const gaps = times.slice(1).map((time, at) => time - times[at]);
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(PROMISES.monitoring.pageSpacingMs);
      expect((await client.monitoring.listIssues('acme', host)).issues).toMatchObject([{ pageCount: 4 }]);
    }
  } finally {
    await Promise.all([client.close(), system.stop(), site.stop()]);
  }
}, 300_000);
