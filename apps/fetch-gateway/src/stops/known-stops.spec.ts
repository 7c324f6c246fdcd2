import { SiteHold } from '@gotalt/contracts';
import { HOLD_STREAM, holdStream, holdSubject, provisionStreams, SiteHolds } from '@gotalt/messaging';
import { fakeClock, startNats, waitFor } from '@gotalt/testing';
import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { KnownHolds } from './known-holds';

const MAX_AGE_MS = 15_000;
const clock = fakeClock();
let server, nats, manager, known;

const write = (hold) => new SiteHolds(manager).write(SiteHold.create(hold));
const refresh = () => waitFor(() => known.refresh());
const newGateway = () =>
  new KnownHolds({
    stream: provisionStreams(nats, [holdStream(1)]),
    log: { failed: () => undefined, recovered: () => undefined },
    maxAgeMs: MAX_AGE_MS,
    elapsedMs: () => clock.now(),
  });

beforeAll(async () => {
  server = await startNats();
  nats = await connect({ servers: server.url, maxReconnectAttempts: -1, reconnectTimeWait: 20 });
  manager = await jetstreamManager(nats);
});

beforeEach(async () => {
  await manager.streams.delete(HOLD_STREAM).catch(() => undefined);
  known = newGateway();
  await refresh();
});

afterAll(async () => {
  await nats.close();
  await server.stop();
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

it('starts afresh from a stream that was replaced or purged', async () => {
  await write({ site: 'old.test' });
  await refresh();
  await manager.streams.delete(HOLD_STREAM);
  await manager.streams.add(holdStream(1));
  await write({ site: 'new.test' });
  await refresh();
  expect([known.isHeld('old.test'), known.isHeld('new.test')]).toEqual([false, true]);

  await manager.streams.purge(HOLD_STREAM);
  await refresh();
  expect(known.isHeld('new.test')).toBe(false);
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
