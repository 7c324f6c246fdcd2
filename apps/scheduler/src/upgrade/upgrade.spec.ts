import { Redis } from 'ioredis';
import { all } from '../../test/customer.spec.helper';
import { storeFormat1 } from '../../test/format-1.spec.helper';
import { quiet, rig, useRedis } from '../../test/rig.spec.helper';
import { exportRecords } from '../api/export-records';
import { GLOBAL_KEYS } from '../store/keys';
import { oldSiteKeys, PREFIX } from './format-1';
import { upgrade } from './upgrade';

const held = useRedis();
const EVENT = { eventId: 'unsent', sitePaused: { site: 'ash.test' } };

/** With a check of oak.test in flight, and an event that NATS has not had yet. */
async function storeBusy() {
  const { redis } = held;
  await redis.flushall();
  await storeFormat1(redis);
  const lease = {
    requestId: 'in-flight',
    account: 'acme',
    pageId: 'gP9lqEOnn7QQ_TaP',
    claimedAt: Date.UTC(2027, 0, 4),
  };
  await redis.hset(oldSiteKeys('oak.test').pacing, lease);
  await redis.rpush(`${PREFIX}:outbox`, JSON.stringify(EVENT));
}

/** A replica that waits finds that the lock of one that died has expired. */
const run = (redis) =>
  upgrade({ redis, store: rig(redis).store, logger: quiet, wait: () => redis.del(GLOBAL_KEYS.upgradeLock) });

async function outcome() {
  const { store, api, events } = rig(held.redis);
  return {
    keys: (await held.redis.keys('*')).sort(),
    records: await all(exportRecords(store, 2)),
    report: await api.getSiteReport({ account: 'acme', site: 'oak.test', pageSize: 0, pageToken: '' }),
    lease: await store.leases.of({ site: 'oak.test', requestId: 'in-flight' }),
    events: new Set((await events()).map(({ eventId }) => eventId)),
  };
}

it('comes to the same end whichever command its replica dies at', async () => {
  await storeBusy();
  await run(held.redis);
  const whole = await outcome();
  expect(whole).toMatchObject({ lease: { page: { account: 'acme' } }, events: new Set(['unsent']) });
  expect(whole.report.issues).toMatchObject([{ rule: 'image-alt', pageCount: 1 }]);

  const dying = new Redis(held.server.url, { enableReadyCheck: false, disableClientInfo: true });
  await dying.ping();
  let commandsLeft;
  const send = dying.sendCommand.bind(dying);
  dying.sendCommand = (command) => (commandsLeft-- > 0 ? send(command) : Promise.reject(new Error('Died.')));
  let deaths = 0;
  for (let hasDied = true; hasDied; deaths++) {
    await storeBusy();
    commandsLeft = deaths;
    hasDied = await run(dying).then(
      () => false,
      (error) => error.message === 'Died.',
    );
    await run(held.redis);
    expect(await outcome()).toEqual(whole);
  }
  dying.disconnect();
  expect(deaths).toBeGreaterThan(40);
});

it('takes in the result of a check that the old release issued, and starts no other meanwhile', async () => {
  await storeBusy();
  await run(held.redis);
  const { issue, answer, list, checkNow } = rig(held.redis);
  await checkNow({ site: 'oak.test' });
  expect(await issue(10_000)).toEqual([]);
  await answer({ requestId: 'in-flight', url: 'https://oak.test/a', labels: { site: 'oak.test' } });
  expect((await list()).pages[1]).toMatchObject({ errors: 0, fixedFindings: 1 });
});
