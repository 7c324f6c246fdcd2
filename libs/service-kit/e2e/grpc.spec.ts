import { waitFor } from '@gotalt/testing';
import { isOutage } from '../src';
import { wasNeverSent } from '../src/grpc-client';
import { logged, useFixture } from './fixture';

const { start, connect } = useFixture();

it('logs a fault in a handler, and tells the caller that it is no outage', async () => {
  const service = await start();
  const error = await connect(service.address)
    .ask('throw')
    .catch((error) => error);
  expect(error.message).toContain('INTERNAL');
  expect(isOutage(error)).toBe(false);
  const entry = await waitFor(() => logged(service, 'A call failed unexpectedly'));
  expect(entry).toMatchObject({ level: 'error', err: { message: 'A fault' } });
  expect(entry.trace_id).toMatch(/^(?!0+$)[0-9a-f]{32}$/);
});

it('carries a message of 15 MB, and counts a larger one as a fault', async () => {
  const { download } = connect((await start()).address);
  const sizes = async (bytes) => {
    const seen = [];
    for await (const { chunk } of download(bytes)) seen.push(chunk.length);
    return seen;
  };
  expect(await sizes(15e6)).toEqual([15e6]);
  expect(await sizes(17e6).catch(isOutage)).toBe(false);
});

it('spreads calls over a list of replicas, and follows them as they die and return', async () => {
  const [first, second] = await Promise.all([start(), start()]);
  const { ask, isReachable } = connect(`${first.address}, ${second.address}`);
  const answerers = async () => new Set(await Promise.all([ask(), ask(), ask(), ask()]));
  await waitFor(async () => (await answerers()).size === 2);

  await first.kill();
  expect(await waitFor(answerers)).toEqual(new Set([second.pid]));
  await first.restart();
  await waitFor(async () => (await answerers()).has(first.pid));

  expect(isReachable()).toBe(true);
  await Promise.all([first.kill(), second.kill()]);
  await waitFor(() => !isReachable());
});

it('tells a call that found no replica from one that a replica died in', async () => {
  const service = await start();
  const { ask, isReachable } = connect(service.address);
  const cutOff = ask('hold').catch((error) => error);
  await ask();
  await service.kill();
  expect([isOutage(await cutOff), wasNeverSent(await cutOff)]).toEqual([true, false]);

  await waitFor(() => !isReachable());
  expect(await ask().catch(wasNeverSent)).toBe(true);
});

it('loses no call as connections reach their maximum age', async () => {
  const service = await start({ GOTALT_GRPC_MAX_CONNECTION_AGE_MS: '1500', GOTALT_LOG_LEVEL: 'warn' });
  const { ask } = connect(`localhost:${service.port}`);
  await ask();
  const wellPastAge = performance.now() + 1800;
  const failures = new Set();
  const caller = async () => {
    while (performance.now() < wellPastAge) await ask().catch((error) => failures.add(error.message));
  };
  await Promise.all(Array.from({ length: 16 }, caller));
  expect([...failures]).toEqual([]);
});

// One test, so that the ten seconds are spent once.
it('gives up calls to frozen replicas, while slow calls outlive a drain and a maximum age', async () => {
  const short = { GOTALT_GRPC_MAX_CONNECTION_AGE_MS: '1500' };
  const [frozen, frozenInDrain, draining, aged] = await Promise.all([start(), start(), start(), start(short)]);
  const calls = [];
  for (const service of [frozen, frozenInDrain, draining, aged]) {
    const { ask, isReachable } = connect(service.address);
    calls.push(ask('hold').catch((error) => (isOutage(error) ? 'outage' : error)));
    await waitFor(() => logged(service, 'Called'));
    if (service !== frozenInDrain && service !== draining) continue;
    process.kill(service.pid, 'SIGTERM');
    await waitFor(() => !isReachable());
  }

  for (const { pid } of [frozen, frozenInDrain]) process.kill(pid, 'SIGSTOP');
  expect(await Promise.all(calls.slice(0, 2))).toEqual(['outage', 'outage']);

  for (const { pid } of [draining, aged]) process.kill(pid, 'SIGUSR2');
  expect(await Promise.all(calls.slice(2))).toEqual([draining.pid, aged.pid]);
});
