import { HOUR_MS, SECOND_MS } from '@gotalt/crawl-policy';
import { rig, useRedis } from '../../test/rig.spec.helper';
import { GLOBAL_KEYS } from './keys';

const held = useRedis();

const sites = (name, count, domain = 'test') =>
  Array.from({ length: count }, (_, n) => `https://${name}-${n}.${domain}/`);
const countOf = (requests, name) => requests.filter(({ url }) => url.includes(name)).length;

it("starts another account's first check at once, behind any number of one account's sites", async () => {
  const { add, issue } = rig(held.redis, { maxInFlight: 30 });
  await add(sites('big', 600), 'big');
  expect(await issue()).toHaveLength(20);
  await issue(SECOND_MS);
  await add(['https://small.test/'], 'small');
  expect(await issue()).toMatchObject([{ url: 'https://small.test/' }]);
});

it('settles at equal shares for two busy accounts', async () => {
  const { add, issue, answer } = rig(held.redis, { maxInFlight: 30 });
  await add(sites('first', 200), 'first');
  const running = await issue();
  await add(sites('second', 200), 'second');
  for (let ended = 0; ended < 60; ended++) {
    await answer(running.shift());
    running.push(...(await issue(10)));
  }
  expect(countOf(running, 'first')).toBeGreaterThan(10);
  expect(Math.abs(countOf(running, 'first') - countOf(running, 'second'))).toBeLessThanOrEqual(1);
});

it("gives one domain's sites eight checks at once, whoever monitors them, and a platform's customers their own", async () => {
  const { add, issue } = rig(held.redis);
  await add(sites('one', 20, 'oak.co.uk'), 'first');
  await add([...sites('two', 20, 'oak.co.uk'), ...sites('blog', 20, 'github.io')], 'second');
  const requests = await issue();
  expect([countOf(requests, 'oak.co.uk'), countOf(requests, 'github.io')]).toEqual([8, 20]);
});

it('does not keep an account waiting at a site that it shares with one that has its share', async () => {
  const { add, issue } = rig(held.redis, { maxInFlight: 6 });
  await add(sites('big', 4), 'big');
  await issue();
  await add(['https://shared.test/big'], 'big');
  await issue(SECOND_MS);
  await add(['https://shared.test/small'], 'small');
  expect(await issue()).toMatchObject([{ url: 'https://shared.test/small' }]);
});

it('checks each waiting page once, with no delay, and leaves nothing behind', async () => {
  const { add, issue, answer } = rig(held.redis, { maxInFlight: 15 });
  const urls = [...sites('big', 40), ...sites('sub', 40, 'oak.test')].flatMap((url) => [`${url}a`, `${url}b`]);
  await add(urls);
  const checked = [];
  for (let requests; (requests = await issue(7 * SECOND_MS)).length > 0;) {
    checked.push(...requests.map(({ url }) => url));
    for (const request of requests) await answer(request);
  }
  expect(checked.sort()).toEqual(urls.sort());
  const { inFlight, holders, waiting, cursors } = GLOBAL_KEYS;
  expect(await held.redis.exists(inFlight, holders, GLOBAL_KEYS.held, waiting, cursors)).toBe(0);
});

it('comes back to sites whose places in the waiting list were lost', async () => {
  const { add, issue, answer } = rig(held.redis, { maxInFlight: 15 });
  await add(sites('big', 12));
  const first = await issue();
  await held.redis.del(GLOBAL_KEYS.waiting, GLOBAL_KEYS.cursors);
  for (const request of first) await answer(request);
  expect([first.length, (await issue(HOUR_MS)).length]).toEqual([10, 2]);
});

it('soon comes back to sites that left the waiting list for a replica that then failed', async () => {
  const { add, issue, answer, store, scheduler } = rig(held.redis, { maxInFlight: 15 });
  await add(sites('big', 12));
  for (const request of await issue()) await answer(request);
  expect(await store.room.reserve(15)).toHaveLength(2);
  expect(await issue(4 * SECOND_MS)).toEqual([]);
  await scheduler.followUp();
  expect(await issue()).toHaveLength(2);
});
