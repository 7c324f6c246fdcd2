import { DAY_MS, HOUR_MS, MINUTE_MS } from '@gotalt/crawl-policy';
import { ended, iso, read, redirected, throttled } from '../test/results.spec.helper';
import { rig, useRedis } from '../test/rig.spec.helper';
import { exportRecords } from './api/export-records';
import { SPACING_MS } from './pacing';

const held = useRedis();
const SHOP = 'https://shop.test/partner';
const ELM = 'https://elm.test/';
const readAtElm = (url) => read(url, [], { page: { finalUrl: ELM, endedOffSite: true } });
const turnsOf = (requests) => requests.map(({ turn }) => turn.site);

/** SHOP has been asked, and waits for elm.test, which another account's check has paused for `pauseSeconds`. */
async function waiting({ pauseSeconds, ...how } = {}) {
  const monitor = rig(held.redis);
  const { add, issue, answer, clock, api } = monitor;
  if (pauseSeconds) {
    await add([ELM], 'other');
    await answer((await issue())[0], throttled(ELM, pauseSeconds));
    await api.removeAccount({ account: 'other' });
  }
  await add([SHOP]);
  const [first] = await issue();
  await answer(first, redirected(SHOP, ELM, { beganAt: clock.now(), ...how }));
  return monitor;
}

it('spaces the pages of twenty sites that redirect to one, between its own', async () => {
  const { add, issue, answer, list } = rig(held.redis);
  await add(Array.from({ length: 20 }, (_, index) => `https://alias-${index}.test/`));
  for (const request of await issue()) await answer(request, redirected(request.url, ELM));
  await add([`${ELM}1`, `${ELM}2`, `${ELM}3`], 'owner');

  const order = [];
  for (let turn = 0; turn < 23; turn++) {
    const requests = await issue(1);
    expect(turnsOf(requests)).toEqual(['elm.test']);
    order.push(requests[0].turn.page ? 'redirected' : 'own');
    await answer(requests[0], readAtElm(requests[0].url));
    expect(await issue(SPACING_MS - 1)).toEqual([]);
  }
  expect(order.slice(0, 6)).toEqual(['own', 'redirected', 'own', 'redirected', 'own', 'redirected']);
  expect(new Set((await list()).pages.map(({ reason }) => reason))).toEqual(new Set(['ended-off-site']));
  expect(await issue(6 * DAY_MS)).toEqual([]);
});

it("sends nothing into the other site's pause, says whose it is, and goes on with the site's other pages", async () => {
  const { add, issue, answer, list, clock } = await waiting({ pauseSeconds: 3600 });
  const pausedUntil = iso(clock.now() + HOUR_MS);
  await add(['https://shop.test/shoes']);
  const [other] = await issue(SPACING_MS);
  await answer(other);
  expect(await list()).toMatchObject({
    pages: [
      { status: 'PAGE_STATUS_PAUSED', pausedUntil, message: expect.stringContaining('leads to elm.test') },
      { status: 'PAGE_STATUS_CHECKED' },
    ],
    sites: [{ site: 'shop.test', pausedUntil: undefined }],
  });
  expect(await issue(HOUR_MS - SPACING_MS - 1)).toEqual([]);
  expect(await issue(1)).toMatchObject([{ url: SHOP, turn: { site: 'elm.test', page: { url: ELM } } }]);
});

it('pauses only the site that answered 429, and asks neither until that has ended', async () => {
  const { issue, answer, store } = await waiting();
  await answer((await issue())[0], throttled(ELM, 21_600));
  expect(await store.sites.pausedUntil('shop.test')).toBeUndefined();
  expect(await issue(6 * HOUR_MS - 1)).toEqual([]);
  expect(await issue(1)).toMatchObject([{ url: SHOP, turn: { site: 'shop.test' } }]);
});

it('uses no retry for waiting, and one for a failure at the other site even if it is settled twice', async () => {
  const { issue, answer, page, clock, store, events } = await waiting();
  expect(await events()).toEqual([]);
  const [request] = await issue();
  const { end } = store.leases;
  // A crash after the page is stored leaves the lease in place.
  jest
    .spyOn(store.leases, 'end')
    .mockImplementationOnce((lease, ending) => end.call(store.leases, { ...lease, requestId: 'other' }, ending));
  await answer(request, ended('http-error'));
  await answer(request, ended('http-error'));
  expect(await page()).toMatchObject({ reason: 'http-error', nextCheckAt: iso(clock.now() + 15 * MINUTE_MS) });
  expect(turnsOf(await issue(15 * MINUTE_MS))).toEqual(['shop.test']);
});

it('still owes an extra check that was asked for while the other site was being read', async () => {
  const { issue, answer, checkNow } = await waiting();
  const [request] = await issue();
  await checkNow({ address: SHOP });
  await answer(request, readAtElm(SHOP));
  expect(turnsOf(await issue(SPACING_MS))).toEqual(['shop.test']);
});

it('keeps the scheme that answered, for a page that was added without one', async () => {
  const { add, issue, answer } = rig(held.redis);
  await add(['shop.test/partner']);
  await answer((await issue())[0], redirected('http://shop.test/partner', ELM));
  expect(await issue()).toMatchObject([{ url: 'http://shop.test/partner' }]);
});

it("begins again if robots.txt's redirect has grown too old to go by", async () => {
  const { issue } = await waiting({ pauseSeconds: 3600, viaRobots: true });
  expect(turnsOf(await issue(HOUR_MS))).toEqual(['shop.test']);
});

it('waits again for a request that was lost', async () => {
  const { issue, clock, scheduler } = await waiting();
  await issue();
  clock.advance(5 * MINUTE_MS);
  await scheduler.followUp();
  expect(turnsOf(await issue(5 * MINUTE_MS))).toEqual(['elm.test']);
});

it('settles the result of a request that had no turn, and pauses only the site that answered', async () => {
  const { add, issue, answer, store } = rig(held.redis);
  await add([SHOP]);
  const [{ requestId }] = await issue();
  await answer({ requestId, labels: { site: 'shop.test' } }, throttled(ELM));
  expect([await store.sites.pausedUntil('shop.test'), await store.sites.countPaused()]).toEqual([undefined, 1]);
  expect(turnsOf(await issue(5 * MINUTE_MS))).toEqual(['shop.test']);
});

it('exports a waiting page as due', async () => {
  const { store, clock } = await waiting();
  const states = [];
  for await (const { page } of exportRecords(store)) if (page) states.push(page.state);
  expect(states).toMatchObject([{ awaitedTurn: undefined, page: { nextCheckAt: iso(clock.now()) } }]);
});

it('sends nothing for a page that was removed while it waited, and forgets both sites', async () => {
  const { api, issue } = await waiting();
  await api.removeAccount({ account: 'acme' });
  expect([await issue(), await issue(2 * DAY_MS), await held.redis.keys('*')]).toEqual([[], [], []]);
});
