import { aiFailure } from './failure';
import { Pacer } from './pacer';

const OPINION = { kind: 'opinion' };
const setback = (reason, retryAfterMs = 0) => ({ kind: 'setback', failure: aiFailure(reason), retryAfterMs });
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

let pacer, sentAt;
beforeEach(() => {
  jest.useFakeTimers();
  jest.spyOn(Math, 'random').mockReturnValue(0);
  [pacer, sentAt] = [new Pacer(12), []];
});
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

/** One review of 30 s, at a server that takes at least 100 ms. */
function review(server, signal = new AbortController().signal) {
  async function request() {
    sentAt.push(performance.now());
    const reply = server();
    await after(100);
    return reply;
  }
  return pacer.send(request, performance.now() + 30_000, signal);
}

async function reviews(count, server) {
  const replies = Promise.all(Array.from({ length: count }, () => review(server)));
  await jest.advanceTimersByTimeAsync(30_000);
  return (await replies).map(({ kind, failure }) => failure?.reason ?? kind);
}

it('holds every review back for as long as Retry-After says', async () => {
  const first = review(() => (sentAt.length === 1 ? setback('busy', 5000) : OPINION));
  await jest.advanceTimersByTimeAsync(1000);
  expect([await reviews(1, () => OPINION), await first]).toEqual([['opinion'], OPINION]);
  expect(sentAt).toEqual([0, 5100, 5100]);
});

it('gives up at once on a wait that outlasts the review, and sends nothing until it is over', async () => {
  const first = review(() => setback('busy', 50_000));
  await jest.advanceTimersByTimeAsync(100);
  expect((await first).failure.reason).toBe('busy');
  expect(await reviews(5, () => OPINION)).toEqual(Array(5).fill('busy'));
  expect(await reviews(1, () => OPINION)).toEqual(['opinion']);
  expect(sentAt).toEqual([0, 50_100]);
});

it.each([
  ['server-error', 12 + 6 + 3 + 2],
  ['busy', 12 + 6 + 3 + 2 + 1 + 1 + 1],
])('sends few requests for 300 reviews while all end as %s, and then recovers', async (reason, requests) => {
  expect(await reviews(300, () => setback(reason))).toEqual(Array(300).fill(reason));
  expect(sentAt).toHaveLength(requests);
  expect(await reviews(300, () => OPINION)).toEqual(Array(300).fill('opinion'));
  expect(sentAt.filter((time) => time === sentAt.at(-13))).toHaveLength(12);
});

it('gets every review through a server that takes only three at a time', async () => {
  let running = 0;
  async function server() {
    if (running === 3) return setback('busy');
    running++;
    await after(1000);
    running--;
    return OPINION;
  }
  expect(await reviews(40, server)).toEqual(Array(40).fill('opinion'));
  expect(sentAt.length).toBeLessThan(2 * 40);
});

it('gives up on one image on which the server fails, and on no other', async () => {
  const poison = jest.fn(() => setback('server-error'));
  const failed = review(poison);
  expect(await reviews(40, () => OPINION)).toEqual(Array(40).fill('opinion'));
  expect([(await failed).kind, poison.mock.calls.length]).toEqual(['setback', 4]);
});

it('stops retrying when the check ends', async () => {
  const check = new AbortController();
  const ended = review(() => setback('busy', 5000), check.signal).catch((error) => error.message);
  await jest.advanceTimersByTimeAsync(1000);
  check.abort(new Error('Out of time'));
  await jest.advanceTimersByTimeAsync(30_000);
  expect([await ended, sentAt]).toEqual(['Out of time', [0]]);
});
