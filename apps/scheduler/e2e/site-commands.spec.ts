import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { page, picture } from '@gotalt/testing/scripted-site';
import { startMonitoring } from './rig';

jest.setTimeout(120_000);

const MENU = '<nav><button class="menu"></button></nav>';
const PHOTO = '<img src="/oak.svg">';
const EMPTY_LINK = '<a href="/old"></a>';
const FIELD = '<form><input type="email"></form>';

let monitor, folder;
beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'gotalt-site-'));
  monitor = await startMonitoring({
    '*': page(MENU),
    'oak.test/': page(MENU + PHOTO + EMPTY_LINK),
    '/oak.svg': picture,
    '/robots.txt': 'User-agent: *\nDisallow: /private',
  });
});
afterAll(async () => {
  await monitor.stop();
  rmSync(folder, { recursive: true });
});

const isSettled = ({ pages }) => pages.every(({ status }) => status !== 'PAGE_STATUS_WAITING');
const rulesOf = (issues) => issues.map(({ rule }) => rule);

function commandsOf(account) {
  const run = (command, ...args) => monitor.cli([command, '--account', account, ...args]);
  async function json(...args) {
    const result = await run(...args, '--json');
    expect(result).toMatchObject({ code: 0 });
    return JSON.parse(result.stdout);
  }
  return { run, json };
}

describe('a site whose home page changes after its first checks', () => {
  const { run, json } = commandsOf('acme');
  const url = (path) => monitor.site.url(path, 'oak.test');
  let first, changedAt;

  beforeAll(async () => {
    await run('add', url('/'), url('/about'), url('/private'));
    await monitor.listWhen('acme', isSettled);
    first = await json('site-report', 'oak.test');
    changedAt = new Date().toISOString();
    monitor.site.routes['oak.test/'] = page(MENU + PHOTO + FIELD);
    await run('check-now', '--page', url('/'));
    await monitor.listWhen('acme', ({ pages }) => pages[0].fixedFindings === 1);
  });

  it("reports a template's fault once, at the top, and calls nothing of a first check new", () => {
    expect(first).toMatchObject({
      site: 'oak.test',
      pageCount: 3,
      unread: [{ reason: 'robots-disallowed', pages: 1 }],
      trend: [{ open: { errors: 3 } }],
      changes: { newIssues: [], fixedIssues: [] },
    });
    expect(first.issues[0]).toMatchObject({
      id: expect.stringMatching(/^[\da-f]{12}$/),
      rule: 'button-name',
      severity: 'SEVERITY_ERROR',
      snippet: expect.stringContaining('<button class="menu">'),
      pageCount: 2,
      firstSeenAt: expect.stringMatching(/^\d{4}-.*Z$/),
    });
    expect(rulesOf(first.issues).sort()).toEqual(['button-name', 'image-alt', 'link-name']);
  });

  it("lists an issue's pages, and each page's images", async () => {
    const { stdout } = await run('issue-pages', 'oak.test', first.issues[0].id.toUpperCase());
    expect(stdout.trim().split('\n').sort()).toEqual([url('/'), url('/about')]);
    expect((await run('list')).stdout).toContain('1 of 1 image inspected.');
  });

  it('gives the changes between two times', async () => {
    const changes = await json('changes', '--since', 'a week ago');
    expect(changes).toMatchObject({
      newIssues: [{ snippet: '<input type="email">', pageCount: 1 }],
      fixedIssues: [{ id: first.issues.find(({ rule }) => rule === 'link-name').id }],
    });
    expect((await run('changes', '--since', changedAt, '--site', url('/'))).stdout).toMatch(/1 new issue, 1\sfixed/);
    expect(await json('changes', '--since', '1d', '--until', changedAt)).toMatchObject({ newCount: 0, fixedCount: 0 });
    expect(await commandsOf('other').json('changes', '--since', '1d')).toMatchObject({ newCount: 0, fixedCount: 0 });
  });

  it('writes the report as text, HTML and CSV', async () => {
    const [html, csv] = [join(folder, 'report.html'), join(folder, 'issues.csv')];
    const { stdout } = await run('site-report', 'oak.test', '--html', html, '--csv', csv);
    expect(stdout).toMatch(/What changed[^]*Trend[^]*button-name[^]*What was not read[^]*\/private/);
    expect(readFileSync(html, 'utf8')).toMatch(/What to fix first[^]*<img src="data:image\/[^]*\/private/);
    expect(readFileSync(csv, 'utf8')).toMatch(/^\uFEFFsite,id,.*\r\n(oak\.test,.*\r\n){3}$/);
  });

  it('takes a dismissed issue out of the report and the changes, until it is restored', async () => {
    const before = await json('site-report', 'oak.test');
    const [{ id }] = before.changes.newIssues;
    expect(await run('dismiss', 'oak.test', id, '--note', "The vendor's form")).toMatchObject({ code: 0 });
    expect(await json('site-report', 'oak.test')).toMatchObject({
      issues: before.issues.filter((issue) => issue.id !== id),
      dismissedIssues: 1,
      changes: { newIssues: [] },
    });
    expect((await run('site-report', 'oak.test', '--dismissed')).stdout).toContain("The vendor's form");

    expect(await run('restore', 'oak.test', id)).toMatchObject({ code: 0 });
    expect(await json('site-report', 'oak.test')).toMatchObject({ issues: before.issues, trend: before.trend });
  });

  it.each([
    [['site-report', 'unknown.test'], /does not monitor that site/],
    [['dismiss', 'oak.test', '0123456789ab', '--note', 'Why'], /issue/],
    [['dismiss', 'oak.test', 'button-name', '--note', 'Why'], /12 characters/],
    [['changes', '--since', '10/11/2026'], /either way round/],
    [['changes', '--since', '1d', '--until', '2d'], /after --until/],
  ])('refuses %j', async (args, cause) => {
    expect(await run(...args)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(cause) });
  });

  it('carries issues, their history and dismissals through an export', async () => {
    await run('dismiss', 'oak.test', first.issues[0].id, '--note', 'Being replaced');
    const { issues, trend, changes } = await json('site-report', 'oak.test');
    const { stdout } = await monitor.cli(['export']);
    expect(JSON.parse(stdout.split('\n')[0]).start.format).toBe(2);

    await run('remove-account');
    expect(await run('site-report', 'oak.test')).toMatchObject({ code: 2 });
    expect(await monitor.cli(['import', '-'], stdout)).toMatchObject({ code: 0 });
    expect(await json('site-report', 'oak.test')).toMatchObject({
      ...{ issues, trend, dismissedIssues: 1 },
      changes: { newIssues: changes.newIssues, fixedIssues: changes.fixedIssues },
    });
  });
});

it('syncs a site with its sitemap, but for excluded pages and those that the account removed', async () => {
  const { run, json } = commandsOf('elm');
  const url = (path) => monitor.site.url(path, 'elm.test');
  function list(...paths) {
    const entries = paths.map((path) => `<url><loc>${url(path)}</loc></url>`);
    monitor.site.routes['elm.test/sitemap.xml'] = { body: `<urlset>${entries.join('')}</urlset>` };
  }
  await run('add', url('/'));
  list('/', '/a', '/b', '/tag/x', '/guide.pdf');
  expect(await json('sync-site', '--exclude', '/tag/', '--exclude', '/*.pdf$', 'elm.test')).toMatchObject({
    addedUrls: [url('/a'), url('/b')],
    excluded: 2,
  });

  await run('remove', url('/a'));
  list('/', '/a', '/c', '/tag/x');
  expect((await run('sync-site', 'elm.test')).stdout).toMatch(
    /Added 1 page.*\n.*\/c\nPassed over: 1 excluded, 1 that the account removed earlier\.\n1 page left.*\n.*\/b\n/,
  );
  expect(await json('sync-site', 'elm.test', '--clear-exclusions')).toMatchObject({ addedUrls: [url('/tag/x')] });
});
