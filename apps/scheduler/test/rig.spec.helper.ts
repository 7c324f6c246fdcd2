import { fakeClock, startRedis } from '@gotalt/testing';
import { Redis } from 'ioredis';
import { monitorApi } from '../src/api/api';
import { Scheduler } from '../src/scheduler';
import { openStore } from '../src/store/store';
import { answering, read } from './results.spec.helper';

export const quiet = { info: () => undefined, warn: () => undefined };
export const noStreams = async () => ({ last: 0, more: false });

/** A real Redis for the spec's length, emptied before each test. */
export function useRedis() {
  const held = {};
  beforeAll(async () => {
    held.server = await startRedis({ args: ['--appendonly', 'no'] });
    held.redis = new Redis(held.server.url);
  });
  beforeEach(() => held.redis.flushall());
  afterAll(async () => {
    held.redis.disconnect();
    await held.server.stop();
  });
  return held;
}

/** One scheduler and its API on a fake clock, with a queue that the test answers by hand. */
export function rig(redis, { maxInFlight = 100, clock = fakeClock(Date.UTC(2027, 0, 4)), discoveries } = {}) {
  const store = openStore(redis, clock.now);
  const queue = {
    requests: [],
    results: new Map(),
    submit: async (request) => void queue.requests.push(request),
    storedResult: async (requestId) => queue.results.get(requestId),
    eraseResult: async (requestId) => void queue.results.delete(requestId),
    state: async () => ({ depth: 0, oldestAgeMs: 0 }),
  };
  const scheduler = new Scheduler({ store, queue, maxInFlight, logger: quiet });
  const api = monitorApi({ store, discoveries, searchAndErase: noStreams, onDue: () => undefined });

  /** The requests that go out once this much more time has passed. */
  async function issue(afterMs = 0) {
    clock.advance(afterMs);
    while (await scheduler.issue());
    return queue.requests.splice(0);
  }
  const answer = (request, result = read(request.url)) => scheduler.settle(answering(request, result, clock.now()));
  const list = (account = 'acme', rest = {}) =>
    api.listPages({ account, site: '', pageSize: 0, pageToken: '', ...rest });
  const page = async (account) => (await list(account)).pages[0];

  return {
    ...{ clock, store, queue, scheduler, api, issue, answer, list, page },
    add: (addresses, account = 'acme') => api.addPages({ account, addresses }),
    checkNow: (what, account = 'acme') => api.checkNow({ account, site: '', address: '', ...what }),

    /** Moves to the only page's next check, answers it, and says how long that wait was. */
    async nextCheck(result) {
      const waitMs = Math.max(0, Date.parse((await page()).nextCheckAt) - clock.now());
      if (waitMs > 0) expect(await issue(waitMs - 1)).toEqual([]);
      const requests = await issue(Math.min(waitMs, 1));
      expect(requests).toHaveLength(1);
      await answer(requests[0], result);
      return waitMs;
    },

    async events() {
      const events = [];
      while (await store.outbox.flush(async (event) => void events.push(event)));
      return events;
    },
  };
}
