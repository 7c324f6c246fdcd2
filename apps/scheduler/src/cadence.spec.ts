import { DAY_MS, HOUR_MS, MINUTE_MS } from '@gotalt/crawl-policy';
import { ended, finding, read, throttled } from '../test/results.spec.helper';
import { rig, useRedis } from '../test/rig.spec.helper';

const URL = 'https://oak.test/a';
const WEEK_MS = 7 * DAY_MS;
const held = useRedis();

async function withPage(address = URL) {
  const it = rig(held.redis);
  await it.add([address]);
  return it;
}

async function waitsFor({ nextCheck }, results) {
  const waits = [];
  for (const result of results) waits.push(await nextCheck(result));
  return waits;
}

describe('when a page is checked', () => {
  it('is at once, and then every seven days', async () => {
    const monitor = await withPage();
    expect((await monitor.page()).status).toBe('PAGE_STATUS_WAITING');
    expect(await waitsFor(monitor, [read(URL), read(URL), read(URL)])).toEqual([0, WEEK_MS, WEEK_MS]);
  });

  it('is after 15 minutes, 2 hours and 12 hours if it fails, and then in its week, with fresh retries', async () => {
    const retries = [15 * MINUTE_MS, 2 * HOUR_MS, 12 * HOUR_MS];
    const rest = WEEK_MS - retries.reduce((sum, ms) => sum + ms);
    const waits = await waitsFor(await withPage(), Array(6).fill(ended('http-error')));
    expect(waits).toEqual([0, ...retries, rest, retries[0]]);
  });

  it('uses no retry for a throttle', async () => {
    const results = [ended('timeout'), throttled(URL), ended('timeout'), read(URL)];
    expect(await waitsFor(await withPage(), results)).toEqual([0, 15 * MINUTE_MS, 5 * MINUTE_MS, 2 * HOUR_MS]);
  });

  it('is daily while it is blocked, and a full week after it is let through', async () => {
    const results = [read(URL), ended('robots-disallowed'), ended('operator-hold'), read(URL), read(URL)];
    expect(await waitsFor(await withPage(), results)).toEqual([0, WEEK_MS, DAY_MS, DAY_MS, WEEK_MS]);
  });

  it('is a full week after a check that an outage made late', async () => {
    const monitor = await withPage();
    await monitor.nextCheck();
    monitor.clock.advance(13 * DAY_MS);
    expect(await waitsFor(monitor, [read(URL), read(URL)])).toEqual([0, WEEK_MS]);
  });

  it('is less and less often if it breaks our checker every time', async () => {
    const waits = await waitsFor(await withPage(), Array(4).fill(ended('internal')));
    expect(waits).toEqual([0, 5, 10, 20].map((minutes) => minutes * MINUTE_MS));
  });
});

describe("a page's status", () => {
  it.each(['expired', 'interrupted', 'internal'])(
    'is untouched by our own fault (%s), as are its retries',
    async (reason) => {
      const monitor = await withPage();
      await monitor.nextCheck(read(URL, [finding('a')]));
      const before = await monitor.page();
      await monitor.events();

      await monitor.nextCheck(ended(reason));
      expect(await monitor.page()).toEqual({ ...before, nextCheckAt: expect.any(String) });
      expect(await monitor.events()).toEqual([]);
      await monitor.answer((await monitor.issue(5 * MINUTE_MS))[0], ended('dns'));
      expect(await monitor.nextCheck()).toBe(15 * MINUTE_MS);
    },
  );

  const robotsRule = { rule: 'Disallow: /a', line: 3, robotsUrl: 'https://oak.test/robots.txt' };
  const seenAs = (condition) => read(URL, [], { page: { condition } });

  it.each([
    ['FAILED', 'http-error', ended('http-error'), undefined],
    ['FAILED', 'robots-unreadable', ended('robots-unreadable'), undefined],
    ['BLOCKED', 'robots-disallowed', ended('robots-disallowed', { robotsRule }), robotsRule],
    ['BLOCKED', 'operator-hold', ended('operator-hold'), undefined],
    ['FAILED', 'bot-challenge', seenAs('PAGE_CONDITION_BOT_CHALLENGE'), undefined],
    ['CHECKED', 'empty-shell', seenAs('PAGE_CONDITION_EMPTY_SHELL'), undefined],
  ])('is %s for %s, with nothing fixed and the last good report kept', async (status, reason, result, rule) => {
    const monitor = await withPage();
    await monitor.nextCheck(read(URL, [finding('a'), finding('b')]));
    await monitor.nextCheck(result);
    expect(await monitor.page()).toMatchObject({
      ...{ status: `PAGE_STATUS_${status}`, reason, robotsRule: rule },
      ...{ errors: 2, fixedFindings: 0, message: expect.stringMatching(/\w/) },
    });

    await monitor.nextCheck(read(URL, [finding('b'), finding('c')]));
    const { page, report } = await monitor.api.getReport({ account: 'acme', address: URL });
    expect(page).toMatchObject({ reason: '', robotsRule: undefined, newFindings: 1, fixedFindings: 1 });
    expect(report.fixedFindings.map(({ finding }) => finding.message)).toEqual(['a']);
  });

  it('says when the page ended on another site', async () => {
    const monitor = await withPage();
    await monitor.nextCheck(read(URL, [], { page: { finalUrl: 'https://parked.test/', endedOffSite: true } }));
    expect(await monitor.page()).toMatchObject({
      reason: 'ended-off-site',
      message: expect.stringContaining('parked.test'),
    });
  });

  it('shows the scheme that answered, and goes on trying https first', async () => {
    const monitor = await withPage('oak.test/a');
    await monitor.nextCheck(read('http://oak.test/a'));
    expect((await monitor.page()).url).toBe('http://oak.test/a');
    expect((await monitor.issue(WEEK_MS))[0].url).toBe('oak.test/a');
  });
});

describe('events', () => {
  it('tell of each change and of each pause, and not of a check that changed nothing', async () => {
    const monitor = await withPage();
    const [a, b] = [finding('a'), finding('b')];
    await waitsFor(monitor, [
      read(URL, [a]),
      read(URL, [a]),
      read(URL, [b]),
      throttled(URL),
      ended('tls'),
      ended('tls'),
    ]);

    expect(await monitor.events()).toMatchObject([
      { pageChanged: { account: 'acme', previousStatus: 'PAGE_STATUS_WAITING', page: { url: URL, errors: 1 } } },
      { pageChanged: { newFindings: [{ finding: { message: 'b' } }], fixedFindings: [{ finding: { message: 'a' } }] } },
      { sitePaused: { site: 'oak.test' } },
      { pageChanged: { page: { status: 'PAGE_STATUS_FAILED', reason: 'tls' }, fixedFindings: [] } },
    ]);
  });

  it('wait while NATS refuses them', async () => {
    const monitor = await withPage();
    await monitor.nextCheck();
    await expect(monitor.store.outbox.flush(() => Promise.reject(new Error('down')))).rejects.toThrow('down');
    expect(await monitor.events()).toHaveLength(1);
  });
});
