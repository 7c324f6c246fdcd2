import { waitFor } from '@gotalt/testing';
import { scene } from './gateway.spec.helper';

const OK = 'HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok';

/** Answers the first request on each connection, and meets any other with `misbehave`. */
function closingKeptConnections(misbehave, options = {}) {
  const used = new WeakSet();
  return scene((socket) => (used.has(socket) ? misbehave(socket) : (used.add(socket), socket.write(OK))), options);
}

const connectionsOf = (site) => site.requests.map(({ connection }) => connection);

it.each([
  ['closes', (socket) => socket.end(), 0],
  ['is reset', (socket) => socket.resetAndDestroy(), 0],
  ['answers 408', (socket) => socket.end('HTTP/1.1 408 Request Timeout\r\n\r\n'), 408],
])('sends a request again if a kept connection %s, and records both', async (_, misbehave, httpStatus) => {
  const { site, fetch, records } = await closingKeptConnections(misbehave);
  await Promise.all([fetch(), fetch()]);
  expect(await fetch('PURPOSE_EXTRA_PAGE')).toMatchObject({ failure: undefined, text: 'ok', redirects: [] });
  expect(connectionsOf(site).slice(2)).toEqual([expect.any(Number), 3]);
  expect(records.slice(2)).toMatchObject([
    { sent: true, httpStatus, reason: 'connection' },
    { sent: true, httpStatus: 200, reason: '' },
  ]);
});

it('sends it only once more', async () => {
  const { site, fetch } = await scene((socket) => (site.requests.length === 1 ? socket.write(OK) : socket.end()));
  await fetch();
  expect((await fetch()).failure.reason).toBe('connection');
  expect(connectionsOf(site)).toEqual([1, 1, 2]);
});

it('does not send it again once its answer has begun', async () => {
  const { site, fetch } = await closingKeptConnections((socket) => socket.end('HTTP/1.1 2'));
  await fetch();
  expect((await fetch()).failure.reason).toBe('connection');
  expect(connectionsOf(site)).toEqual([1, 1]);
});

it('does not send it again to a site that has been put on hold meanwhile', async () => {
  let held = false;
  const holds = { isHeld: () => held, pauseOf: () => undefined };
  const { site, fetch } = await closingKeptConnections((socket) => ((held = true), socket.end()), { holds });
  await fetch();
  expect((await fetch()).failure.reason).toBe('operator-hold');
  expect(connectionsOf(site)).toEqual([1, 1]);
});

it.each(['PURPOSE_MONITORED_PAGE', 'PURPOSE_RESEARCH_PAGE'])(
  'sends %s on a new connection, which its images may then use',
  async (purpose) => {
    const sockets = [];
    const { site, fetch } = await scene((socket) => (sockets.push(socket), socket.write(OK)));
    for (const each of ['PURPOSE_PAGE_IMAGE', purpose, 'PURPOSE_PAGE_IMAGE']) await fetch(each);
    expect(connectionsOf(site)).toEqual([1, 2, 2]);
    await waitFor(() => sockets[0].destroyed);
  },
);

it('never takes what a site sent between requests for the next answer', async () => {
  let kept;
  const { site, fetch } = await scene((socket) => (kept = socket).write(OK));
  await fetch();
  kept.write('HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nstray');
  await waitFor(() => kept.destroyed);
  expect((await fetch()).text).toBe('ok');
  expect(connectionsOf(site)).toEqual([1, 2]);
});

it('does not take a reset for the end of a body that has no length', async () => {
  const { fetchRobots } = await scene((socket) =>
    socket.write('HTTP/1.1 200 OK\r\n\r\nDisallow: /', () => setTimeout(() => socket.resetAndDestroy(), 50)),
  );
  expect(await fetchRobots()).toMatchObject({ text: '', failure: { reason: 'connection' } });
});
