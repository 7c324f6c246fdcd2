// What callers, readiness, `status`, the log and the metrics say of each way in which Redis fails.
import { createClient } from '@gotalt/client';
import { runCli, startRedis, startRedisCluster, startSystem, waitFor } from '@gotalt/testing';
import { Redis } from 'ioredis';
import { Status } from 'nice-grpc-common';

const PATIENCE = { timeoutMs: 45_000, intervalMs: 200 };
const UNAVAILABLE = { code: Status.UNAVAILABLE };
const urls = Array.from({ length: 30 }, (_, n) => `https://oak-${n}.test/`);
let system, client;

async function start(env) {
  system = await startSystem({ services: ['scheduler', 'research-crawler'], env });
  client = createClient(system.env);
  await waitFor(async () => (await gauge('emptied')) === 0, PATIENCE);
}
const stop = () => Promise.all([client.close(), system.stop()]);

/** With no more than a page-checker has, as the runbook says to run it. */
const command = (...args) => runCli(args, { env: { GOTALT_NATS_URL: system.env.GOTALT_NATS_URL } });

async function redisInStatus() {
  const { parts } = JSON.parse((await command('status', '--json')).stdout);
  return parts.filter(({ name }) => name === 'redis').map(({ state, detail }) => `${state}: ${detail}`);
}

async function gauge(name, label = '') {
  const text = await (await fetch(`${system.adminUrl('scheduler')}/metrics`)).text();
  return Number(new RegExp(`^gotalt_redis_${name}\\b.*${label}.* (\\S+)$`, 'm').exec(text)?.[1]);
}

async function bothWaitFor(...needs) {
  for (const name of ['scheduler', 'research-crawler']) {
    const waitingFor = async () => (await (await fetch(`${system.adminUrl(name)}/readyz`)).json()).waitingFor;
    await waitFor(async () => (await waitingFor()).join() === needs.join(), PATIENCE);
  }
}

const causeLogged = (message) => system.logs('scheduler').findLast(({ msg }) => msg === message)?.cause;
const addPages = (account) => client.monitoring.addPages(account, urls);

describe('one Redis', () => {
  let redis, admin;
  beforeAll(async () => {
    redis = await startRedis();
    admin = new Redis(redis.url).on('error', () => undefined);
    await start({ GOTALT_REDIS_URL: redis.url });
  }, 120_000);
  afterAll(async () => {
    admin.disconnect();
    await stop();
    await redis.stop();
  });

  it.each([
    ['is full', 'maxmemory', 'full', 'room in Redis', /memory is full/],
    ['lacks its replicas', 'min-replicas-to-write', 'read-only', 'Redis to take writes', /NOREPLICAS/],
  ])('that %s', async (_fault, setting, cause, need, words) => {
    await admin.config('SET', setting, 1);
    await bothWaitFor(need);
    await expect(addPages(cause)).rejects.toMatchObject(UNAVAILABLE);
    await expect(client.research.start({ rows: [{ address: 'oak.test' }] })).rejects.toMatchObject(UNAVAILABLE);
    expect(await redisInStatus()).toEqual([expect.stringMatching(words)]);
    expect(causeLogged('Cannot write to Redis')).toMatch(words);
    expect(await gauge('fault', cause)).toBe(1);

    await admin.config('SET', setting, 0);
    await bothWaitFor();
    await addPages(cause);
    expect(await gauge('fault', cause)).toBe(0);
  });

  it('that is nearly full', async () => {
    await admin.setrange('ballast', 30_000_000, 'x');
    const used = Number(/used_memory:(\d+)/.exec(await admin.info('memory'))[1]);
    await admin.config('SET', 'maxmemory', Math.round(used / 0.95));
    await waitFor(async () => (await gauge('fullness')) > 0.8, PATIENCE);
    expect((await command('status')).stdout).toMatch(/Warning: Redis's memory is over 80% full/);
    await admin.config('SET', 'maxmemory', 0);
  });

  it('that is down, and comes back with its data', async () => {
    await redis.kill();
    await bothWaitFor('Redis');
    await expect(addPages('down')).rejects.toMatchObject(UNAVAILABLE);
    expect((await command('status')).stdout).toMatch(/^Down: redis.* Not ready: scheduler, research-crawler\./);
    expect(await gauge('fault', 'unreachable')).toBe(1);
    await redis.restart();
    await bothWaitFor();
    expect(await redisInStatus()).toEqual(['up: undefined']);
  });

  it('that is emptied while no scheduler runs, until an operator says that it is restored', async () => {
    await system.kill('scheduler');
    await admin.flushall();
    // It waits for a Redis that refuses its first write, and does not exit.
    await admin.config('SET', 'maxmemory', 1);
    const restarted = system.restart('scheduler');
    await waitFor(() => causeLogged("Waiting for Redis, to learn the format of monitoring's data"), PATIENCE);
    await admin.config('SET', 'maxmemory', 0);
    await restarted;
    await bothWaitFor();
    await waitFor(async () => (await gauge('emptied')) === 1, PATIENCE);
    expect(await redisInStatus()).toEqual([expect.stringMatching(/^not-ready: has lost its data/)]);
    expect(causeLogged('Redis has lost data')).toMatch(/gotaltbot redis restored/);

    expect(await command('redis', 'restored')).toMatchObject({ code: 0 });
    await waitFor(async () => (await gauge('emptied')) === 0, PATIENCE);
    await admin.flushall();
    await waitFor(async () => (await gauge('emptied')) === 1, PATIENCE);
  });
});

describe('a Cluster', () => {
  let cluster;
  beforeAll(async () => {
    cluster = await startRedisCluster();
    await start(cluster.env);
  }, 120_000);
  afterAll(async () => {
    await stop();
    await cluster.stop();
  });

  it('with one master full', async () => {
    const { admin, port } = cluster.masters[2];
    await admin.config('SET', 'maxmemory', 1);
    await bothWaitFor('room in Redis');
    await expect(addPages('full')).rejects.toMatchObject(UNAVAILABLE);
    expect(await redisInStatus()).toEqual([`not-ready: master 127.0.0.1:${port}: its memory is full`]);
    await admin.config('SET', 'maxmemory', 0);
    await bothWaitFor();
  });

  it('whose master dies, until its replica takes over', async () => {
    const { admin } = cluster.replicas[1];
    await admin.config('SET', 'cluster-replica-no-failover', 'yes');
    await cluster.masters[1].kill();
    await expect(addPages('at once')).rejects.toMatchObject(UNAVAILABLE);
    await bothWaitFor('Redis');
    await waitFor(async () => (await admin.cluster('INFO')).includes('state:fail'), PATIENCE);
    await expect(addPages('later')).rejects.toMatchObject(UNAVAILABLE);
    expect((await redisInStatus())[0]).toMatch(/^down/);

    await admin.cluster('FAILOVER', 'FORCE');
    await waitFor(() => addPages('afterwards'), PATIENCE);
    await bothWaitFor();
    expect(await gauge('emptied')).toBe(0);
  }, 120_000);

  it('with one master emptied', async () => {
    await cluster.masters[0].admin.flushall();
    await waitFor(async () => (await gauge('emptied')) === 1, PATIENCE);
    expect(await redisInStatus()).toEqual([expect.stringMatching(/has lost 2\d of monitoring's 64 shards/)]);
  });
});
