import { DAY_MS, HOUR_MS, MINUTE_MS } from '@gotalt/crawl-policy';
import { answering, ended, iso, read, throttleAt, throttled } from '../test/results.spec.helper';
import { rig, useRedis } from '../test/rig.spec.helper';

const held = useRedis();
const pagesOf = (site, count) => Array.from({ length: count }, (_, index) => `https://${site}/${index}`);
const urls = (requests) => requests.map(({ url }) => url);
const [A, B] = pagesOf('oak.test', 2);

/** The first of a site's two pages is in flight. */
async function inFlight() {
  const monitor = rig(held.redis);
  await monitor.add([A, B]);
  const [request] = await monitor.issue();
  const pause = () => monitor.api.getSitePause({ site: 'www.oak.test' });
  return { ...monitor, request, pause };
}

describe('spacing', () => {
  it('counts from when the page request was really sent, and waits for the check to end', async () => {
    const { request, issue, scheduler, clock } = await inFlight();
    expect(await issue(20_000)).toEqual([]);
    await scheduler.settle(answering(request, read(A), clock.now() - 1000, clock.now()));
    expect(await issue(5000)).toEqual([]);
    expect(urls(await issue(500))).toEqual([B]);
  });

  it('counts from the answer of a busy site, which may have seen the request only then', async () => {
    const { request, issue, scheduler, clock } = await inFlight();
    clock.advance(3000);
    const result = answering(request, read(A), clock.now() - 3000, clock.now());
    await scheduler.settle({ ...result, pageAnsweredAt: iso(clock.now() - 1000) });
    expect(await issue(5000)).toEqual([]);
    expect(urls(await issue(500))).toEqual([B]);
  });

  it('does not wait after a blocked page, which the site was not asked for', async () => {
    const { request, issue, answer } = await inFlight();
    await answer(request, ended('robots-disallowed'));
    expect(urls(await issue())).toEqual([B]);
  });

  it('lets no site and no account wait behind a site with 10,000 pages', async () => {
    const { add, issue, answer } = rig(held.redis, { maxInFlight: 1 });
    const many = pagesOf('big.test', 10_000);
    while (many.length > 0) await add(many.splice(0, 1000));
    await answer((await issue(DAY_MS))[0]);
    await add(['https://www.big.test/theirs', A], 'other');

    const order = [];
    for (let turn = 0; turn < 4; turn++) {
      const requests = await issue(7000);
      expect(requests).toHaveLength(1);
      order.push(requests[0].url);
      await answer(requests[0]);
    }
    expect(order).toEqual(expect.arrayContaining(['https://www.big.test/theirs', A]));
  });
});

describe('a pause', () => {
  it('doubles up to two hours, yields to a longer Retry-After up to six, and starts afresh after a read', async () => {
    const { add, nextCheck, checkNow, clock } = rig(held.redis);
    await add([A]);
    const minutes = [];
    const results = [...Array(7).fill(throttled(A)), throttled(A, 10_800), throttled(A, 1e9), read(A)];
    for (const result of results) minutes.push((await nextCheck(result)) / MINUTE_MS);
    expect(minutes).toEqual([0, 5, 10, 20, 40, 80, 120, 120, 180, 360]);

    clock.advance(MINUTE_MS);
    await checkNow({ site: A });
    await nextCheck(throttled(A));
    expect(await nextCheck()).toBe(5 * MINUTE_MS);
  });

  it('counts a result once, however often and however late it comes', async () => {
    const { request, answer, pause, clock, scheduler, issue } = await inFlight();
    clock.advance(5 * MINUTE_MS);
    await scheduler.followUp();
    await Promise.all([answer(request, throttled(A, 3600)), answer(request, throttled(A, 3600))]);
    const pausedUntil = iso(clock.now() + HOUR_MS);
    expect(await issue(HOUR_MS - 1)).toEqual([]);
    await answer(request, throttled(A, 3600));
    expect(await pause()).toEqual({ site: 'oak.test', pausedUntil, throttlesInARow: 1, accounts: 1 });
  });

  it('is never shortened', async () => {
    const { request, answer, pause, clock } = await inFlight();
    await answer(request, throttled(A, 3600));
    await answer({ ...request, requestId: 'an-older-one' }, throttled(A));
    expect((await pause()).pausedUntil).toBe(iso(clock.now() + HOUR_MS));
  });

  it('holds for every account, and outlives removing the pages', async () => {
    const { request, answer, api, add, issue, page, store } = await inFlight();
    await api.removeAccount({ account: 'acme' });
    await answer(request, throttled(A));
    await add(['http://www.oak.test:8080/c'], 'other');
    expect(await issue(5 * MINUTE_MS - 1)).toEqual([]);
    expect(await page('other')).toMatchObject({ status: 'PAGE_STATUS_PAUSED', reason: 'throttled' });
    expect([await store.sites.countPaused(), await store.pages.countOverdue()]).toEqual([1, 1]);
    expect(await issue(1)).toHaveLength(1);
  });

  it("makes its pages late, but counts as our own wait only from the pause's end", async () => {
    const { request, answer, store, clock } = await inFlight();
    const lateness = () => Promise.all([store.pages.latenessMs(), store.sites.longestWaitMs()]);
    await answer(request, throttled(A, 3600));
    clock.advance(HOUR_MS);
    expect(await lateness()).toEqual([HOUR_MS, 0]);
    clock.advance(MINUTE_MS);
    expect(await lateness()).toEqual([HOUR_MS + MINUTE_MS, MINUTE_MS]);
  });

  it('leaves a page checked whose image was throttled', async () => {
    const { request, answer, list } = await inFlight();
    await answer(request, read(A, [], { throttle: throttleAt(A) }));
    expect((await list()).pages.map(({ status }) => status)).toEqual(['PAGE_STATUS_CHECKED', 'PAGE_STATUS_PAUSED']);
  });

  it('counts an answer once, however many checks report it from a kept robots.txt', async () => {
    const { request, answer, pause, clock } = await inFlight();
    const result = { ...throttled(A), throttle: { ...throttleAt(A), answeredAt: iso(clock.now()) } };
    for (const requestId of ['one', 'another', 'a-third']) await answer({ ...request, requestId }, result);
    expect(await pause()).toMatchObject({ throttlesInARow: 1, pausedUntil: iso(clock.now() + 5 * MINUTE_MS) });
  });

  it("ends with the site's other pages, so that one throttled address does not starve them", async () => {
    const { request, answer, issue, clock } = await inFlight();
    clock.advance(100);
    await answer(request, throttled(A));
    expect(urls(await issue(5 * MINUTE_MS))).toEqual([B]);
  });
});

describe('a hanging lease', () => {
  it('has its request published again under the same id if the queue never accepted it', async () => {
    const { add, queue, scheduler, clock } = rig(held.redis);
    await add([A]);
    const submit = jest.spyOn(queue, 'submit').mockRejectedValueOnce(new Error('down'));
    await expect(scheduler.issue()).rejects.toThrow('down');
    clock.advance(3000);
    await scheduler.followUp();
    await scheduler.followUp();
    expect(queue.requests).toEqual([submit.mock.calls[0][0]]);
  });

  it('ends with its stored result, which may carry a pause', async () => {
    const { request, queue, clock, scheduler, issue } = await inFlight();
    queue.results.set(request.requestId, answering(request, throttled(A, 3600), clock.now()));
    clock.advance(10 * MINUTE_MS);
    await scheduler.followUp();
    expect(await issue(50 * MINUTE_MS - 1)).toEqual([]);
    expect(await issue(1)).toHaveLength(1);
  });

  it('waits while its request may be queued, and holds the site five minutes once it is lost', async () => {
    const { request, queue, clock, scheduler, issue } = await inFlight();
    clock.advance(HOUR_MS);
    jest.spyOn(queue, 'state').mockResolvedValueOnce({ depth: 1, oldestAgeMs: HOUR_MS });
    await scheduler.followUp();
    expect(await issue(HOUR_MS)).toEqual([]);

    await scheduler.followUp();
    expect(await issue(5 * MINUTE_MS - 1)).toEqual([]);
    const [again] = await issue(1);
    expect([again.url, again.requestId === request.requestId]).toEqual([A, false]);
  });

  it('holds the site five minutes if its check was interrupted', async () => {
    const { request, answer, issue } = await inFlight();
    await answer(request, ended('interrupted'));
    expect(await issue(5 * MINUTE_MS - 1)).toEqual([]);
    expect(urls(await issue(1))).toEqual([B]);
  });
});

describe('the extra check', () => {
  it('is given once in 24 hours to each account, even if the pages are removed and added again', async () => {
    const { add, api, checkNow, clock } = rig(held.redis);
    await add([A, B]);
    await add([A], 'other');
    const nextExtraCheckAt = iso(clock.now() + DAY_MS);
    expect(await checkNow({ site: 'oak.test' })).toMatchObject({ accepted: true, pages: 2 });
    expect(await checkNow({ site: 'oak.test' }, 'other')).toMatchObject({ accepted: true, pages: 1 });

    await api.removeAccount({ account: 'acme' });
    await add([A]);
    clock.advance(DAY_MS - 1);
    expect(await checkNow({ address: A })).toMatchObject({ accepted: false, pages: 0, site: { nextExtraCheckAt } });
    clock.advance(1);
    expect((await checkNow({ address: A })).accepted).toBe(true);
  });

  it('is still owed to a page that was being checked, and does not move its week', async () => {
    const { add, issue, answer, checkNow, page, clock } = rig(held.redis);
    await add([A]);
    const [running] = await issue();
    const nextCheckAt = iso(clock.now() + 7 * DAY_MS);
    await checkNow({ site: 'oak.test' });
    await answer(running);
    await answer((await issue(7000))[0]);
    expect(await page()).toMatchObject({ nextCheckAt, lastCheckAt: iso(clock.now()) });
  });

  it("puts one page before the account's overdue ones", async () => {
    const { add, issue, checkNow } = rig(held.redis);
    await add(pagesOf('oak.test', 50));
    await checkNow({ address: 'https://oak.test/40' });
    expect(urls(await issue())).toEqual(['https://oak.test/40']);
  });
});

it('leaves nothing in Redis of a site whose pages were removed, even during a check', async () => {
  const { request, answer, api, issue } = await inFlight();
  await api.removeSite({ account: 'acme', site: 'oak.test' });
  await answer(request);
  expect(await issue(2 * DAY_MS)).toEqual([]);
  expect(await held.redis.keys('*')).toEqual([]);
});
