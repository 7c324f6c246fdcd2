import { SiteHold } from '@gotalt/contracts';
import { HOLD_STREAM, holdStream, holdSubject, provisionStreams, Stops } from '@gotalt/messaging';
import { openRedis } from '@gotalt/service-kit/redis';
import { fakeClock, startNats, startRedis, waitFor } from '@gotalt/testing';
import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { KnownStops } from './known-stops';

const MAX_AGE_MS = 15_000;
const clock = fakeClock();
const quiet = () => undefined;
let server, redisServer, nats, redis, manager, stops, known;

const write = (hold) => stops.hold(SiteHold.create(hold));
const refresh = (gateway = known) => waitFor(() => gateway.refresh());
const newGateway = (options) =>
  new KnownStops({
    stream: provisionStreams(nats, [holdStream(1)]),
    logger: { debug: quiet, info: quiet, warn: quiet },
    maxAgeMs: MAX_AGE_MS,
    elapsedMs: () => clock.now(),
    ...options,
  });
async function started(options) {
  const gateway = newGateway(options);
  await refresh(gateway);
  return gateway;
}

beforeAll(async () => {
  [server, redisServer] = await Promise.all([startNats(), startRedis()]);
  nats = await connect({ servers: server.url, maxReconnectAttempts: -1, reconnectTimeWait: 20 });
  redis = openRedis({ GOTALT_REDIS_URL: redisServer.url }).on('error', quiet);
  manager = await jetstreamManager(nats);
  stops = new Stops(nats);
});

beforeEach(async () => {
  await Promise.all([manager.streams.delete(HOLD_STREAM).catch(quiet), redis.flushall()]);
  known = await started();
});

afterAll(async () => {
  redis.disconnect();
  await nats.close();
  await Promise.all([server.stop(), redisServer.stop()]);
});

it('follows holds, their ends and their releases, and so does a gateway that starts later', async () => {
  await write({ site: 'held.test' });
  await write({ site: 'released.test' });
  await refresh();
  await write({ site: 'for-a-day.test', until: new Date(Date.now() + 86_400_000).toISOString() });
  await write({ site: 'ran-out.test', until: new Date(Date.now() - 1).toISOString() });
  await write({ site: 'released.test', releasedAt: new Date().toISOString() });
  await write({ site: '*.test' });
  const later = newGateway();
  expect(later.isHeld('held.test')).toBeUndefined();
  await Promise.all([refresh(), later.refresh()]);

  const sites = ['held.test', 'for-a-day.test', 'ran-out.test', 'released.test', 'shop.held.test', 'held_test'];
  for (const holds of [known, later]) {
    expect(sites.map((site) => holds.isHeld(site))).toEqual([true, true, false, false, false, false]);
  }
});

it('keeps its holds while NATS is down, and soon stops vouching for other sites', async () => {
  await write({ site: 'held.test' });
  await refresh();
  await server.kill();
  clock.advance(MAX_AGE_MS);
  expect([known.isHeld('held.test'), known.isHeld('free.test')]).toEqual([true, false]);
  clock.advance(1);
  expect([known.isHeld('held.test'), known.isHeld('free.test')]).toEqual([true, undefined]);

  await server.restart();
  await waitFor(() => nats.flush().then(() => true));
  await refresh();
  expect([known.isHeld('held.test'), known.isHeld('free.test')]).toEqual([true, false]);
});

it.each(['delete', 'purge'])('writes back what a stream has lost to a %s', async (loss) => {
  await write({ site: 'old.test' });
  await stops.pause('research', 'Budget');
  await refresh();
  await manager.streams[loss](HOLD_STREAM);
  await refresh();
  expect(known.isHeld('old.test')).toBe(true);
  await refresh();
  expect([await stops.holds(), await stops.pauses()]).toMatchObject([[{ site: 'old.test' }], [{ note: 'Budget' }]]);
});

it('lets no stale copy undo a release, even one from a machine whose clock is behind', async () => {
  await write({ site: 'released.test' });
  const stale = await started({ redis });
  const behind = jest.spyOn(Date, 'now').mockReturnValue(Date.now() - 3_600_000);
  await stops.release('released.test');
  behind.mockRestore();
  await refresh();

  await manager.streams.delete(HOLD_STREAM);
  for (const gateway of [stale, known, stale]) await refresh(gateway);
  expect([known, stale, await started({ redis })].map((each) => each.isHeld('released.test'))).toEqual([
    false,
    false,
    false,
  ]);
});

it('starts without Redis if NATS has its data, and waits for Redis if not', async () => {
  await write({ site: 'held.test' });
  await started({ redis });
  await redisServer.kill();
  expect((await started({ redis })).isHeld('free.test')).toBe(false);

  await manager.streams.delete(HOLD_STREAM);
  const [first, second] = [newGateway({ redis }), newGateway({ redis })];
  expect([await first.refresh(), await second.refresh(), second.isHeld('held.test')]).toEqual([
    false,
    false,
    undefined,
  ]);
  await expect(stops.holds()).rejects.toThrow('lost its data');
  await redisServer.restart();
  await refresh(first);
  expect([first.isHeld('held.test'), first.isHeld('free.test')]).toEqual([true, false]);
});

it.each([
  ['{"formatVersion":1,"site":"a.test","note":"Asked","heldAt":"2026-10-11T12:00:00.000Z"}', true],
  ['{"formatVersion":1,"site":"a.test","releasedAt":"2026-10-11T12:00:00.000Z"}', false],
  ['{"formatVersion":2,"site":"a.test","releasedAt":"2026-10-11T12:00:00.000Z"}', true],
  ['not JSON', true],
])('reads version 1, and leaves the site alone for anything else: %s', async (stored, held) => {
  await manager.jetstream().publish(holdSubject('a.test'), stored);
  await refresh();
  expect(known.isHeld('a.test')).toBe(held);
});
