import { createClient } from '@gotalt/client';
import { startCollector, startSystem, waitFor } from '@gotalt/testing';
import { page, redirect, send, settingsFor, startSite } from '@gotalt/testing/scripted-site';
import { post, untilConnected } from './requests';

const RULES = 'User-agent: GotAltBot\nDisallow: /private';
let collector;
let site;
let forbidden;
let system;

const get = (path, headers) => fetch(system.webUrl + path, { headers });
const start = async (body, headers) => (await post(`${system.webUrl}/api/checks`, body, headers)).body;
const live = async (url, refresh) => (await post(`${system.webUrl}/api/robots`, { url, refresh })).body;
const resultOf = (id) =>
  waitFor(async () => {
    const response = await get(`/api/checks/${id}`);
    return response.status === 200 && response.json();
  });

beforeAll(async () => {
  [collector, forbidden] = await Promise.all([startCollector(), startSite()]);
  site = await startSite({
    'site.test/robots.txt': redirect('/rules.txt'),
    '/rules.txt': { body: RULES },
    'down.test/robots.txt': { status: 503 },
    'loop.test/robots.txt': redirect('/robots.txt'),
    'long.test/robots.txt': '#\n'.repeat(300 * 1024),
    '/': page('<h3>Skipped a level</h3>', '&lt;script&gt;alert(1)&lt;/script&gt;'),
  });
  system = await startSystem({
    services: ['web', 'robots-service', 'fetch-gateway', 'page-checker'],
    env: {
      ...settingsFor(site),
      ...collector.env,
      GOTALT_WEB_CHECKS_PER_MINUTE: '100',
      GOTALT_WEB_READS_PER_MINUTE: '100000',
    },
  });
  await untilConnected(system.webUrl);
}, 120_000);
afterAll(() => Promise.all([system, site, forbidden, collector].map((each) => each?.stop())));

describe('a check', () => {
  it('is running until its result can be read, as JSON and as a page in which markup stays text', async () => {
    const held = new Promise((resolve) => (site.routes['/held'] = resolve));
    const { status, headers, body } = await post(`${system.webUrl}/api/checks`, {
      url: site.url('/held'),
      kind: 'headings',
    });
    expect([status, headers.get('location')]).toEqual([202, `/api/checks/${body.id}`]);
    expect(body.id).toMatch(/^[\w-]{24}$/);

    const response = await held;
    const running = await get(`/api/checks/${body.id}`);
    expect([running.status, await running.json()]).toEqual([202, { state: 'running' }]);
    send(response, { headers: { 'content-type': 'text/html' }, body: site.routes['/'] });
    expect(await resultOf(body.id)).toMatchObject({
      kind: 'CHECK_KIND_HEADINGS',
      status: 'CHECK_STATUS_COMPLETED',
      pages: [{ findings: [{ rule: 'heading-order' }] }],
    });

    const report = await get(body.page);
    expect(report.headers.get('cache-control')).toBe('no-store');
    const html = await report.text();
    expect(html).toContain('&lt;script>alert(1)');
    expect(html).not.toContain('<script');
  });

  it('is a free scan by default, and obeys a rule that names GotAltBot', async () => {
    const result = await resultOf((await start({ url: site.url('/private') })).id);
    expect(result).toMatchObject({ kind: 'CHECK_KIND_FREE_SCAN', reason: 'robots-disallowed' });
    expect(site.paths()).not.toContain('/private');
  });

  it.each([
    [{ url: 'site.test', kind: 'monitoring' }, 'free-scan, deep-audit, alt-text, headings, link-text.'],
    [{ url: 'site.test', kind: 'CHECK_KIND_RESEARCH' }, 'The kind must be'],
    [{ url: 'site.test', kind: 'sitemap-discovery' }, 'The kind must be'],
    [{ url: 'ftp://site.test/' }, 'http'],
    [{ address: 'site.test' }, '"url"'],
  ])('is refused for %j', async (body, cause) => {
    expect(await post(`${system.webUrl}/api/checks`, body)).toMatchObject({
      status: 400,
      body: { reason: 'invalid-request', message: expect.stringContaining(cause) },
    });
  });

  it("is refused if it is too large, or comes from another site's page", async () => {
    const url = `${system.webUrl}/api/checks`;
    expect((await post(url, { url: 'a'.repeat(40_000) })).status).toBe(413);
    expect((await post(url, { url: site.url() }, { 'sec-fetch-site': 'cross-site' })).status).toBe(403);
  });

  it("is served only under its link: not under its request id, and never another caller's", async () => {
    const client = createClient(system.env);
    const others = await client.check({ url: site.url(), kind: 'CHECK_KIND_HEADINGS' }).finally(() => client.close());
    const ours = await resultOf((await start({ url: site.url(), kind: 'headings' })).id);
    for (const { requestId } of [others, ours]) {
      expect((await get(`/api/checks/${requestId}`)).status).toBe(404);
      expect((await get(`/check/${requestId}`)).status).toBe(404);
    }
  });
});

describe("a site's live robots.txt", () => {
  it('comes with its status, redirects and size', async () => {
    const { file, body } = await live(site.url('/any/page'));
    expect(Buffer.from(body, 'base64').toString()).toBe(RULES);
    expect(file).toMatchObject({
      url: site.url('/robots.txt'),
      httpStatus: 200,
      redirects: [site.url('/rules.txt')],
      meaning: 'rules',
      bytes: RULES.length,
      cut: false,
    });
  });

  it.each([
    ['bare.test', { httpStatus: 404, meaning: 'no-restrictions' }],
    ['down.test', { httpStatus: 503, meaning: 'unreadable', forGoogle: expect.stringContaining('30 days') }],
    ['loop.test', { meaning: 'unreadable', forGoogle: expect.stringMatching(/^Unknown/) }],
    ['long.test', { bytes: 512 * 1024, cut: true }],
  ])('says what the answer of %s means', async (host, facts) => {
    expect((await live(site.url('/', host))).file).toMatchObject(facts);
  });

  it("is not fetched from an address that the gateway's guard refuses", async () => {
    expect((await live(forbidden.url())).file.failure.reason).toBe('private-address');
    expect(forbidden.connections.most).toBe(0);
  });

  it('is the kept copy until a refresh, which reaches the site once a minute', async () => {
    const read = async (published, refresh) => {
      site.routes['edited.test/robots.txt'] = published;
      return atob((await live(site.url('/', 'edited.test'), refresh)).body);
    };
    expect([await read('#1'), await read('#2'), await read('#3', true), await read('#4', true)]).toEqual([
      '#1',
      '#1',
      '#3',
      '#3',
    ]);
  });
});

it('sends every page under a strict policy', async () => {
  for (const path of ['/', '/check', '/bot', '/nowhere']) {
    const policy = (await get(path)).headers.get('content-security-policy');
    expect(policy).toMatch(/default-src 'none';script-src 'self';style-src 'self';.*frame-ancestors 'none'/);
    expect(policy).not.toMatch(/unsafe|https?:|\*/);
  }
});

it("sends the tester's script compressed", async () => {
  expect((await get('/assets/tester.js')).headers.get('content-encoding')).toBe('gzip');
});

describe('tracing', () => {
  const traced = (traceId) => ({ traceparent: `00-${traceId}-${'1'.repeat(16)}-01` });
  const spanOf = (traceId, service) =>
    waitFor(() =>
      collector.spans.find((span) => span.traceId === traceId && span.service === service && span.kind === 'server'),
    );

  it("continues the caller's trace from the API to the site, and records no report's link", async () => {
    const [started, read] = ['a'.repeat(32), 'b'.repeat(32)];
    const { id } = await start({ url: site.url(), kind: 'headings' }, traced(started));
    expect((await resultOf(id)).traceId).toBe(started);
    expect((await spanOf(started, 'web')).attributes).toMatchObject({ 'http.route': '/api/checks' });
    await spanOf(started, 'fetch-gateway');

    await get(`/check/${id}`, traced(read));
    expect((await spanOf(read, 'web')).attributes).toMatchObject({ 'http.route': '/check/:id' });
    expect(collector.raw() + JSON.stringify(system.logs('web'))).not.toContain(id);
  });

  it('follows a live fetch to robots-service', async () => {
    await post(`${system.webUrl}/api/robots`, { url: site.url() }, traced('c'.repeat(32)));
    expect((await spanOf('c'.repeat(32), 'robots-service')).name).toContain('GetRobots');
  });

  it("does not count a visitor's mistake as our error", async () => {
    await start({}, traced('d'.repeat(32)));
    expect(await spanOf('d'.repeat(32), 'web')).toMatchObject({
      isError: false,
      attributes: { 'http.response.status_code': 400 },
    });
  });
});
