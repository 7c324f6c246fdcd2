import { fakeClock, startRedis } from '@gotalt/testing';
import { Redis } from 'ioredis';
import { BestEffortRedis } from './best-effort-redis';
import { ThrottleCaps } from './throttle-caps';

let server, redis;
beforeAll(async () => {
  server = await startRedis();
  redis = new Redis(server.url);
});
beforeEach(() => redis.flushall());
afterAll(async () => {
  redis.disconnect();
  await server.stop();
});

const clock = fakeClock();
const replica = (client) => new ThrottleCaps(new BestEffortRedis(client, () => undefined), clock.now);
const down = { eval: () => Promise.reject(new Error('Connection is closed.')) };

describe.each([
  ['over two replicas', () => [replica(redis), replica(redis)]],
  ['on one replica while Redis is down', () => Array(2).fill(replica(down))],
])('%s', (_name, start) => {
  it('lets one check through every two seconds, for a minute after the last throttle', async () => {
    const replicas = start();
    await replicas[0].note('oak.test', 'throttled');
    const passedAt = [];
    for (let ms = 250; ms <= 61_000; ms += 250) {
      clock.advance(250);
      if (await replicas[(ms / 250) % 2].passes('oak.test', `at-${ms}`)) passedAt.push(ms);
    }
    const duringCap = Array.from({ length: 26 }, (_, index) => 2250 * (index + 1));
    expect(passedAt).toEqual([...duringCap, 60_000, 60_250, 60_500, 60_750, 61_000]);
  });

  it("lets the first check through at once after monitoring's throttle, with its further pages", async () => {
    const [one, other] = start();
    await one.note('oak.test', '');
    const asks = [
      ['oak.test', 'first'],
      ['oak.test', 'second'],
      ['oak.test', 'first'],
      ['elm.test', 'second'],
    ];
    const passed = [];
    for (const [site, requestId] of asks) passed.push(await other.passes(site, requestId));
    expect(passed).toEqual([true, false, true, true]);
  });
});
