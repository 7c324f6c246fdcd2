import { page } from '@gotalt/testing/scripted-site';
import { startMonitoring } from './rig';

jest.setTimeout(120_000);

let monitor;
beforeAll(async () => {
  monitor = await startMonitoring({
    '*': page('<a href="/old"></a>'),
    '/robots.txt': 'User-agent: *\nDisallow: /private',
  });
});
afterAll(() => monitor.stop());

const json = async (...args) => JSON.parse((await monitor.cli([...args, '--json'])).stdout);
const isSettled = ({ pages }) => pages.every(({ status }) => status !== 'PAGE_STATUS_WAITING');

it('adds pages, lists them, gives one extra check a day, and says what that found new and fixed', async () => {
  const { site, cli, listWhen } = monitor;
  const [open, closed] = [site.url('/', 'oak.test'), site.url('/private', 'oak.test')];
  expect(await cli(['add', '--account', 'acme', closed, open])).toMatchObject({ code: 0 });
  await listWhen('acme', isSettled);
  expect(await json('list', '--account', 'acme')).toMatchObject({
    pageCount: 2,
    pages: [
      { url: open, status: 'PAGE_STATUS_CHECKED', reason: '', nextCheckAt: expect.stringMatching(/^\d{4}-.*Z$/) },
      { url: closed, status: 'PAGE_STATUS_BLOCKED', reason: 'robots-disallowed', robotsRule: { line: 2 } },
    ],
    sites: [{ site: 'oak.test' }],
  });
  expect(site.paths('oak.test')).not.toContain('/private');

  site.routes['oak.test/'] = page('<button></button>');
  expect(await cli(['check-now', '--account', 'acme', 'oak.test'])).toMatchObject({ code: 0 });
  const refusal = await cli(['check-now', '--account', 'acme', '--page', open]);
  expect(refusal).toMatchObject({ code: 2, stderr: expect.stringMatching(/next is possible from \d{4}/) });
  await listWhen('acme', ({ pages }) => pages[0].fixedFindings === 1);
  const { stdout } = await cli(['report', '--account', 'acme', open]);
  expect(stdout).toMatch(/New:\n {2}error button-name.*\n.*\n\nFixed:\n {2}error link-name/);
});

it('adds a site by its home page, and offers what its sitemap lists', async () => {
  const { site, cli } = monitor;
  const entries = ['/a', '/private'].map((path) => `<url><loc>${site.url(path, 'elm.test')}</loc></url>`);
  site.routes['elm.test/sitemap.xml'] = { body: `<urlset>${entries.join('')}</urlset>` };
  const { stdout } = await cli(['add-site', '--account', 'elm', site.url('/', 'elm.test')]);
  expect(stdout).toMatch(/offered +\S+\/a\n +blocked +\S+\/private\nAdded 1 page\./);
  expect(await json('add-site', '--account', 'elm', site.url('/', 'elm.test'), '--all')).toMatchObject({
    ...{ added: 1, pageCount: 2 },
    monitoredUrls: [site.url('/a', 'elm.test')],
  });
});

it("takes a spreadsheet's list, and reports its unusable rows by line", async () => {
  const list = `Name;Address\r\nOne;${monitor.site.url('/', 'ash.test')}\r\nTwo;mailto:a@ash.test\r\n`;
  expect(await monitor.cli(['add', '--account', 'ash', '--file', '-'], list)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Added 1 page'),
    stderr: expect.stringContaining('Skipped line 3'),
  });
});

it('imports an export whole, and none of one that was cut short', async () => {
  const { site, cli, monitoring, listWhen } = monitor;
  await monitoring.addPages('yew', [site.url('/', 'yew.test')]);
  const before = await listWhen('yew', isSettled);
  const { stdout } = await cli(['export']);
  expect(await json('remove-account', '--account', 'yew')).toEqual({ removed: 1, pageCount: 0 });

  const cut = await cli(['import', '-'], stdout.replace(/.*\n$/, ''));
  expect(cut).toMatchObject({ code: 2, stderr: expect.stringContaining('cut short') });
  expect(await monitoring.count('yew')).toBe(0);
  expect(await cli(['import', '-'], stdout)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Imported 1 page'),
  });
  expect(await monitoring.list('yew')).toEqual(before);
});
