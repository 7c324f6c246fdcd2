import { createClient } from '@gotalt/client';
import { page, redirect, send } from '@gotalt/testing/scripted-site';
import { startMonitoring } from './rig';

jest.setTimeout(240_000);

let monitor;
beforeAll(async () => {
  const services = ['scheduler', 'page-checker', 'fetch-gateway', 'robots-service'];
  monitor = await startMonitoring({}, { services, replicas: 2 });
  const { site } = monitor;
  // NAME.to-TARGET.test redirects to TARGET.test, and busy*.test answers 429. Only all.* redirects its robots.txt too.
  site.routes['*'] = (response, { url, headers: { host } }) => {
    const target = /\.to-(\w+)\./.exec(host)?.[1];
    const isRobots = url === '/robots.txt';
    if (target && (!isRobots || host.startsWith('all.'))) send(response, redirect(site.url('/', `${target}.test`)));
    else if (isRobots) send(response, { status: 404 });
    else if (host.startsWith('busy')) send(response, { status: 429, headers: { 'retry-after': '600' } });
    else send(response, { headers: { 'content-type': 'text/html' }, body: page() });
  };
});
afterAll(() => monitor.stop());

const at = (...hosts) => hosts.map((host) => monitor.site.url('/', host));
const timesAt = (name) =>
  monitor.site.requests.filter(({ host, path }) => host === name && path === '/').map(({ time }) => time);
const shortestGap = (times) => Math.min(...times.slice(1).map((time, index) => time - times[index]));
const allAre =
  (status) =>
  ({ pages }) =>
    pages.every((each) => each.status === `PAGE_STATUS_${status}`);

it('spaces the requests that redirects lead to one site, of pages and of robots.txt', async () => {
  await monitor.monitoring.addPages('acme', at('a.to-elm.test', 'b.to-elm.test', 'all.to-elm.test'));
  const { pages } = await monitor.listWhen('acme', allAre('CHECKED'));
  expect(pages.map(({ reason }) => reason)).toEqual(Array(3).fill('ended-off-site'));
  expect([timesAt('a.to-elm.test').length, timesAt('elm.test').length]).toEqual([1, 4]);
  expect(shortestGap(timesAt('elm.test'))).toBeGreaterThanOrEqual(6000);
});

it('pauses only the site that answered 429, and follows no new redirect into its pause', async () => {
  const { monitoring, listWhen } = monitor;
  await monitoring.addPages('other', at('shop.to-busy.test'));
  await listWhen('other', allAre('PAUSED'));
  const pause = await monitoring.sitePause('busy.test');

  await monitoring.addPages('other', at('a.to-busy.test', 'b.to-busy.test', 'all.to-busy.test'));
  const { sites } = await listWhen('other', allAre('PAUSED'));
  expect(sites.map(({ pausedUntil }) => pausedUntil)).toEqual(Array(4).fill(undefined));
  expect([timesAt('busy.test').length, await monitoring.sitePause('busy.test')]).toEqual([1, pause]);
});

it("lets one person's check in two seconds reach a site that answers 429, over two replicas", async () => {
  const client = createClient(monitor.system.env);
  const check = () => client.check({ kind: 'CHECK_KIND_HEADINGS', url: at('busy2.test')[0] });
  const reasons = new Set([(await check()).reason]);
  let checks = 0;
  while (timesAt('busy2.test').length < 3) {
    for (const { reason } of await Promise.all(Array.from({ length: 20 }, check))) reasons.add(reason);
    checks += 20;
  }
  await client.close();
  expect([...reasons]).toEqual(['throttled']);
  expect(timesAt('busy2.test').length).toBeLessThanOrEqual(checks / 5);
  expect(shortestGap(timesAt('busy2.test'))).toBeGreaterThanOrEqual(2000);
});
