import { startNats, startRedis, waitFor } from '@gotalt/testing';
import { isOutage } from '../src';
import { logged, probe, useFixture } from './fixture';

const { start, using, connect } = useFixture();

it('exits with code 2 and names each wrong variable, but not its value', async () => {
  const service = await start({ GOTALT_REDIS_URL: 'http://:hunter2@x', GOTALT_LOG_LEVEL: 'loud' }, { wait: false });
  expect(await service.exited).toEqual({ code: 2, signal: null });
  expect(service.logs.map(({ msg }) => msg.split(':')[0])).toEqual(['GOTALT_REDIS_URL', 'GOTALT_LOG_LEVEL']);
  expect(JSON.stringify(service.logs)).not.toContain('hunter2');
});

it('waits for NATS and Redis, and is unready but alive whenever one is down', async () => {
  const [nats, redis] = await Promise.all([using(startNats()), using(startRedis())]);
  await Promise.all([nats.kill(), redis.kill()]);
  const env = { FIXTURE_CONNECTS: 'true', GOTALT_NATS_URL: nats.url, GOTALT_REDIS_URL: redis.url };
  const service = await start(env, { wait: false });
  const waitingFor = async () => (await (await fetch(`${service.adminUrl}/readyz`)).json()).waitingFor.sort().join();

  await waitFor(() => logged(service, 'Waiting for NATS') && logged(service, 'Waiting for Redis'));
  expect([await probe(service, '/livez'), await probe(service, '/readyz')]).toEqual([200, 503]);
  await Promise.all([nats.restart(), redis.restart()]);
  await service.ready;
  expect(await probe(service, '/readyz')).toBe(200);

  await Promise.all([nats.kill(), redis.kill()]);
  await waitFor(async () => (await waitingFor()) === 'NATS,Redis');
  const { ask } = connect(service.address);
  expect(await ask('redis').catch(isOutage)).toBe(true);

  await Promise.all([nats.restart(), redis.restart()]);
  await waitFor(async () => (await probe(service, '/readyz')) === 200);
  expect(await ask('redis')).toBe(service.pid);
  expect(await service.stop()).toEqual({ code: 0, signal: null });
});

it('stops cleanly while it is still waiting for its servers', async () => {
  const service = await start({ FIXTURE_CONNECTS: 'true' }, { wait: false });
  await waitFor(() => logged(service, 'Waiting for NATS'));
  expect(await service.stop()).toEqual({ code: 0, signal: null });
});

it('on SIGTERM goes unready, takes no more calls, finishes the one in hand, and only then closes', async () => {
  const service = await start();
  const { ask } = connect(service.address);
  const inHand = ask('hold');
  await waitFor(() => logged(service, 'Called'));

  process.kill(service.pid, 'SIGTERM');
  await waitFor(async () => (await probe(service, '/readyz')) === 503);
  await waitFor(async () => (await ask().catch(isOutage)) === true);
  expect(logged(service, 'Closed')).toBeUndefined();

  process.kill(service.pid, 'SIGUSR2');
  expect(await inHand).toBe(service.pid);
  expect(await service.exited).toEqual({ code: 0, signal: null });
  expect(logged(service, 'Closed')).toBeDefined();
});

it('goes on serving through the drain delay', async () => {
  const service = await start({ GOTALT_DRAIN_DELAY_MS: '600000' });
  process.kill(service.pid, 'SIGTERM');
  await waitFor(async () => (await probe(service, '/readyz')) === 503);
  expect(await connect(service.address).ask()).toBe(service.pid);
});

it('abandons work that outlasts the drain, and its caller sees an outage', async () => {
  const service = await start({ GOTALT_DRAIN_TIMEOUT_MS: '50' });
  const inHand = connect(service.address).ask('hold').catch(isOutage);
  await waitFor(() => logged(service, 'Called'));
  expect(await service.stop()).toEqual({ code: 1, signal: null });
  expect(logged(service, 'Work in hand did not finish in time')).toBeDefined();
  expect(await inHand).toBe(true);
});
