import { setTimeout as delay } from 'node:timers/promises';
import { MINUTE_MS } from '@gotalt/crawl-policy';
import { EVENT_STREAM, EVENT_SUBJECTS } from '@gotalt/messaging';
import { startCollector, waitFor } from '@gotalt/testing';
import { page } from '@gotalt/testing/scripted-site';
import { jetstreamManager } from '@nats-io/jetstream';
import { connect } from '@nats-io/transport-node';
import { startMonitoring } from './rig';

jest.setTimeout(240_000);

const SLOW_DOWN = { status: 429, headers: { 'retry-after': '900' } };
const isPaused = ({ sites }) => sites.some(({ pausedUntil }) => pausedUntil);
const pageRequests = (site, name) =>
  site.requests.filter(({ host, path }) => host.endsWith(name) && path !== '/robots.txt');

let monitor;
afterEach(() => monitor?.stop());

it('spaces pages six seconds apart and stops at a 429, as the site sees it, with two replicas of each service', async () => {
  const collector = await startCollector();
  monitor = await startMonitoring(
    { '*': page(), '/robots.txt': '', '/busy': SLOW_DOWN },
    { replicas: 2, env: collector.env },
  );
  const { site, system, monitoring, listWhen } = monitor;
  const nats = await connect({ servers: system.env.GOTALT_NATS_URL });
  try {
    await monitoring.addPages(
      'acme',
      ['/1', '/busy', '/never'].map((path) => site.url(path, 'oak.test')),
    );
    await waitFor(() => pageRequests(site, 'oak.test').length > 0, { timeoutMs: 60_000 });
    await monitoring.addPages('other', [site.url('/theirs', 'www.oak.test')]);
    const { sites, pages } = await listWhen('acme', isPaused);

    // Only time can show that nothing comes: this is past the moment when the next page would have been due.
    await delay(7000);
    const seen = pageRequests(site, 'oak.test');
    expect(seen.map(({ path }) => path)).toEqual(expect.arrayContaining(['/1', '/busy']));
    expect(seen.at(-1).path).toBe('/busy');
    for (const [index, { time }] of seen.slice(1).entries())
      expect(time - seen[index].time).toBeGreaterThanOrEqual(6000);

    const [{ pausedUntil }] = sites;
    expect((Date.parse(pausedUntil) - seen.at(-1).time) / MINUTE_MS).toBeCloseTo(15, 0);
    expect(pages.map(({ status }) => status)).toEqual([
      'PAGE_STATUS_CHECKED',
      'PAGE_STATUS_PAUSED',
      'PAGE_STATUS_PAUSED',
    ]);
    expect((await monitoring.list('other')).sites).toMatchObject([{ site: 'oak.test', pausedUntil }]);

    const { streams } = await jetstreamManager(nats);
    const event = await waitFor(() => streams.getMessage(EVENT_STREAM, { last_by_subj: EVENT_SUBJECTS.sitePaused }));
    expect(event.json()).toMatchObject({ sitePaused: { site: 'oak.test', pausedUntil } });

    const metrics = await (await fetch(`${system.adminUrl('scheduler', 1)}/metrics`)).text();
    expect(metrics).toMatch(/^gotalt_monitoring_paused_sites 1$/m);
    expect(metrics).toMatch(/^gotalt_monitoring_overdue_pages [23]$/m);

    const { traceId } = (await monitoring.report('acme', site.url('/1', 'oak.test'))).report.result;
    const first = await waitFor(() => collector.spans.find((span) => span.traceId === traceId && !span.parentSpanId), {
      timeoutMs: 60_000,
    });
    expect(first.name).toBe('schedule check');
  } finally {
    await nats.close();
    await collector.stop();
  }
});

it('keeps pages, reports and pauses through a kill -9 of the scheduler and of Redis', async () => {
  monitor = await startMonitoring({ '*': page('<a href="/x"></a>'), '/robots.txt': '', '/busy': SLOW_DOWN });
  const { site, system, monitoring, listWhen } = monitor;
  await monitoring.addPages('acme', [site.url('/busy', 'ash.test'), site.url('/', 'elm.test')]);
  const before = await listWhen('acme', (list) => isPaused(list) && list.pages[1].errors === 1);
  const report = await monitoring.report('acme', site.url('/', 'elm.test'));

  await Promise.all([system.kill('scheduler'), system.kill('redis')]);
  await system.restart('redis');
  await system.restart('scheduler');

  expect(await listWhen('acme', () => true)).toEqual(before);
  expect(await monitoring.report('acme', site.url('/', 'elm.test'))).toEqual(report);

  // The paused site's page is due first, so it would have been asked for by the time that the other is checked.
  await monitoring.addPages('later', [site.url('/new', 'ash.test'), site.url('/new', 'elm.test')]);
  const { pages } = await listWhen('later', (list) => list.pages[1].status === 'PAGE_STATUS_CHECKED');
  expect(pages[0].status).toBe('PAGE_STATUS_PAUSED');
  expect(pageRequests(site, 'ash.test').map(({ path }) => path)).toEqual(['/busy']);
  expect(pageRequests(site, 'elm.test').map(({ path }) => path)).toEqual(['/', '/new']);
});
