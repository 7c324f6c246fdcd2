import { DAY_MS } from '@gotalt/crawl-policy';
import { all, customer, FIELD, MENU, photo, WEEK_MS } from '../../test/customer.spec.helper';
import { finding, read } from '../../test/results.spec.helper';
import { useRedis } from '../../test/rig.spec.helper';
import { DEFAULT_HISTORY_MS } from '../settings';
import { keepUp } from './upkeep';

const held = useRedis();
const A = 'https://oak.test/a';

async function storedIssues(client) {
  return (await all(client.exportRecords())).filter(({ issue }) => issue).length;
}

describe('a digest', () => {
  it('comes a day after each weekly check, begins where the last ended, and comes if nothing has changed', async () => {
    const { monitor, web, pass, digests } = customer(held.redis);
    await monitor({ [A]: MENU + photo('oak') });
    await pass(DAY_MS);
    web[A] = MENU + FIELD;
    for (const days of [6, 1, 6, 1]) await pass(days * DAY_MS);

    const [first, second, third, ...rest] = await digests();
    expect(first).toMatchObject({ account: 'acme', summary: { site: 'oak.test', open: { errors: 2 } }, newCount: 0 });
    expect(first.topIssues).toHaveLength(2);
    expect(second).toMatchObject({
      ...{ since: first.until, newCount: 1, fixedCount: 1 },
      newIssues: [{ snippet: expect.stringContaining('email'), pages: [A], advice: expect.any(String) }],
      fixedIssues: [{ rule: 'image-alt', pages: [A] }],
    });
    expect([third, rest]).toMatchObject([{ since: second.until, newCount: 0, fixedCount: 0 }, []]);
  });

  it('comes once from racing replicas after weeks of outage, and says that the pages are overdue', async () => {
    const { monitor, clock, store, digests } = customer(held.redis);
    await monitor({ [A]: MENU });
    clock.advance(3 * WEEK_MS);
    await Promise.all([keepUp(store), keepUp(store), keepUp(store)]);
    expect(await keepUp(store)).toBe(false);
    expect(await digests()).toMatchObject([{ summary: { overduePages: 1 } }]);
  });

  it('holds a check whose result came only after the digest of its own week', async () => {
    const { monitor, issue, clock, store, scheduler, digests } = customer(held.redis);
    await monitor({ [A]: '' });
    const [{ requestId, labels }] = await issue(WEEK_MS);
    const finishedAt = new Date(clock.now()).toISOString();
    clock.advance(2 * DAY_MS);
    await keepUp(store);
    await scheduler.settle({ ...read(A, [finding('a')]), requestId, labels, finishedAt });
    clock.advance(WEEK_MS);
    await keepUp(store);
    expect(await digests()).toMatchObject([{ newCount: 0 }, { newCount: 1 }]);
  });

  it('does not come for a site that has no pages left, which is forgotten with its history', async () => {
    const { monitor, client, pass, digests } = customer(held.redis);
    await monitor({ [A]: MENU });
    await client.removePages('acme', [A]);
    await pass(WEEK_MS);
    await pass(DEFAULT_HISTORY_MS);
    expect([await digests(), await held.redis.keys('*acme*')]).toEqual([[], []]);
  });
});

describe('history', () => {
  it('is kept for 13 months, while an open issue keeps its first sight for ever', async () => {
    const { client, monitor, time, nextWeek, pass, changes, report } = customer(held.redis);
    const began = time();
    await monitor({ [A]: MENU + FIELD });
    await nextWeek({ [A]: MENU });
    await pass(DEFAULT_HISTORY_MS - 2 * WEEK_MS);
    expect(await changes(began)).toMatchObject({ since: began.toISOString(), fixedCount: 1 });

    await pass(3 * WEEK_MS);
    const since = new Date(time() - DEFAULT_HISTORY_MS).toISOString();
    expect(await changes(began)).toMatchObject({ since, fixedCount: 0 });
    const { issues, trend } = await report();
    expect(Date.parse(issues[0].firstSeenAt) - began).toBeLessThan(DAY_MS);
    expect([trend.length, trend[0].open.errors, await storedIssues(client)]).toEqual([56, 1, 1]);
  });

  it('is shorter for a site whose faults are all others every week, and says from when', async () => {
    const { client, monitor, time, nextWeek, changes } = customer(held.redis);
    const ofWeek = (week) =>
      read(
        A,
        Array.from({ length: 300 }, (_, at) => finding(at, `rule-${week}`)),
      );
    const began = time();
    await monitor({ [A]: ofWeek(0) });
    for (let week = 1; week <= 10; week++) await nextWeek({ [A]: ofWeek(week) });

    expect(await storedIssues(client)).toBe(7 * 300);
    const { since, newCount, fixedCount } = await changes(began);
    expect([Math.round((Date.parse(since) - began) / WEEK_MS), newCount, fixedCount]).toEqual([4, 300, 300]);
  });
});
