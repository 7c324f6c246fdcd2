import { reservePort, waitFor } from '@gotalt/testing';
import { startDnsServer } from '@gotalt/testing/dns-server';
import { hang, page, picture, redirect, send } from '@gotalt/testing/scripted-site';
import { rig, site } from './rig.spec.helper';

const NAMED_RULE = 'User-agent: GotAltBot\nDisallow: /';
const HERE = ['127.0.0.1'];
const ours = (cause) => ({ status: 'CHECK_STATUS_FAILED', reason: 'interrupted', cause });

/** As in page-checker, where checks wait for our own outages to end. */
const PATIENT = { isReachable: () => true, isOutage: () => false, wasNeverSent: () => false };

let dns;
afterEach(() => dns.stop());

/** `world.reply` is the resolver's answer to every name, and can be changed. */
async function scene(routes, { env = {}, canary = undefined, others = [], patient = false } = {}) {
  const world = { reply: () => HERE };
  dns = await startDnsServer((name, type) => world.reply(name, type));
  const server = await site(routes);
  if (canary) routes['canary.test/'] = canary;
  const canaryUrl = canary ? server.url('/', 'canary.test') : '';
  const parts = rig([server, ...others], { env: { ...dns.env, GOTALT_CANARY_URL: canaryUrl, ...env } });
  if (patient) parts.services.outages = PATIENT;
  const wayOut = () => parts.services.gateway.checkWayOut({}, new AbortController());
  return { world, site: server, wayOut, recovery: () => waitFor(async () => !(await wayOut()).cause), ...parts };
}

const failing = (bad, reply) => (name) => (name === bad ? reply : HERE);

describe('the resolver', () => {
  it.each(['SERVFAIL', 'REFUSED'])('is at fault when it gives %s for every name', async (reply) => {
    const { world, site, check } = await scene({ '/': page() });
    world.reply = () => reply;
    for (const kind of ['headings', 'research', 'sitemap-discovery']) {
      expect(await check(kind, site.url())).toMatchObject(ours('resolver-outage'));
    }
  });

  it('is at fault when its silence runs a fetch into its time limit', async () => {
    const { world, site, check } = await scene({ '/': page() }, { env: { GOTALT_ROBOTS_TIMEOUT_MS: '200' } });
    world.reply = () => undefined;
    expect(await check('monitoring', site.url())).toMatchObject(ours('resolver-outage'));
  });

  it.each(['SERVFAIL', 'NXDOMAIN'])('is not at fault when it gives %s for one name', async (reply) => {
    const { world, site, check } = await scene({ '/': page() });
    world.reply = failing('site.test', reply);
    expect(await check('research', site.url())).toMatchObject({
      reason: 'robots-unreadable',
      cause: 'dns',
      unreachable: true,
    });
  });

  it('leaves nothing in the cache, so that a named rule holds after its outage', async () => {
    const { world, site, check, recovery } = await scene({ '/robots.txt': NAMED_RULE, '/': page() });
    world.reply = () => 'SERVFAIL';
    await check('headings', site.url());
    world.reply = () => HERE;
    await recovery();
    for (const kind of ['research', 'headings'])
      expect((await check(kind, site.url())).reason).toBe('robots-disallowed');
    expect(site.paths()).toEqual(['/robots.txt']);
  });

  it('costs a site nothing by an outage that has ended before the probe', async () => {
    const { world, site, check } = await scene({ '/': page() });
    world.reply = () => (dns.asked.length <= 2 ? 'SERVFAIL' : HERE);
    expect((await check('research', site.url())).status).toBe('CHECK_STATUS_COMPLETED');
  });

  it('is probed a few times for many failures', async () => {
    const { world, site, check } = await scene({});
    world.reply = () => 'NXDOMAIN';
    const results = await Promise.all(
      Array.from({ length: 40 }, (_, n) => check('headings', site.url('/', `${n}.test`))),
    );
    expect(new Set(results.map(({ reason }) => reason))).toEqual(new Set(['dns']));
    expect(dns.asked.filter((name) => name.includes('probe')).length).toBeLessThan(10);
  });

  it('is not asked about a name that GOTALT_RESOLVE covers, nor probed for it', async () => {
    const closed = await reservePort();
    const { check } = await scene({}, { others: [closed], env: { GOTALT_RESOLVE: 'site.test=127.0.0.1' } });
    expect((await check('headings', `http://site.test:${closed.port}/`)).reason).toBe('connection');
    expect(dns.asked).toEqual([]);
  });
});

describe('the canary', () => {
  const hangUp = (response) => response.destroy();

  it('lets a site be blamed by any answer, and is asked as sites are', async () => {
    const { site, check } = await scene({ '/': hangUp }, { canary: { status: 404 } });
    expect((await check('headings', site.url())).reason).toBe('connection');
    const [first, last] = [site.requests[0], site.requests.at(-1)];
    expect(last).toMatchObject({ host: 'canary.test', headers: { 'user-agent': first.headers['user-agent'] } });
  });

  it('takes the blame for a request that met silence, which is then not sent again', async () => {
    const { site, check } = await scene({ '/': hang }, { canary: hangUp, env: { GOTALT_PAGE_TIMEOUT_MS: '200' } });
    expect(await check('monitoring', site.url())).toMatchObject({
      ...ours('egress-outage'),
      pageSentAt: expect.any(String),
    });
    expect(await check('monitoring', site.url())).toMatchObject({ ...ours('egress-outage'), pageSentAt: undefined });
    expect(site.paths('site.test')).toEqual(['/robots.txt', '/']);
  });

  it('is asked while a request is slow, so that an outage is seen although it ends before the request fails', async () => {
    let held;
    const { site, check, recovery } = await scene({ '/': (response) => (held = response) }, { canary: hangUp });
    const result = check('headings', site.url());
    await waitFor(() => site.paths('canary.test').length > 0);
    site.routes['canary.test/'] = 'Well';
    await recovery();
    held.destroy();
    expect(await result).toMatchObject(ours('egress-outage'));
  });

  it('says that the guard refuses it, and stops no check of a healthy site', async () => {
    const { port } = await reservePort();
    const { site, check, wayOut } = await scene(
      { '/': page() },
      { env: { GOTALT_CANARY_URL: `http://127.0.0.1:${port}/` } },
    );
    expect(await wayOut()).toEqual({
      cause: 'egress-outage',
      problem: expect.stringMatching(/GOTALT_CANARY_URL.*private/),
    });
    expect((await check('headings', site.url())).status).toBe('CHECK_STATUS_COMPLETED');
  });
});

describe('an outage in the middle of a check', () => {
  async function cutOffAfterThePage(options) {
    const parts = await scene({ '/oak.svg': picture }, options);
    const body = page(`<img src="${parts.site.url('/oak.svg', 'cdn.test')}" alt="An oak">`);
    parts.site.routes['/'] = (response) => {
      parts.world.reply = () => 'SERVFAIL';
      send(response, { headers: { 'content-type': 'text/html' }, body });
    };
    return parts;
  }

  it.each([
    ['monitoring', ours('resolver-outage')],
    ['alt-text', { status: 'CHECK_STATUS_COMPLETED' }],
  ])('is no finding on an image, and ends %s as %j', async (kind, ending) => {
    const { site, check } = await cutOffAfterThePage();
    expect(await check(kind, site.url())).toMatchObject({
      ...ending,
      images: [{ reason: 'interrupted', findings: [] }],
    });
  });

  it('is waited out in place, without asking for the page again', async () => {
    const { world, site, check, wayOut, records } = await cutOffAfterThePage({ patient: true });
    const result = check('monitoring', site.url());
    await waitFor(async () => (await wayOut()).cause && records.some(({ reason }) => reason === 'interrupted'));
    world.reply = () => HERE;
    expect(await result).toMatchObject({ status: 'CHECK_STATUS_COMPLETED', images: [{ reason: '' }] });
    expect(site.paths()).toEqual(['/robots.txt', '/', '/oak.svg']);
  });

  it("is named at a background check's deadline", async () => {
    const { site, check } = await cutOffAfterThePage({ patient: true });
    const deadline = new Date(Date.now() + 5000).toISOString();
    expect(await check('research', site.url(), { deadline })).toMatchObject(ours('resolver-outage'));
  });
});

describe('a robots.txt that was never reached', () => {
  it('is tried again for research and named requests, once for concurrent ones, and still serves monitoring', async () => {
    const { world, site, check } = await scene({ '/robots.txt': NAMED_RULE, '/': page() });
    world.reply = failing('site.test', 'SERVFAIL');
    expect((await check('headings', site.url())).reason).toBe('dns');
    world.reply = () => HERE;
    expect((await check('monitoring', site.url())).reason).toBe('robots-unreadable');
    const results = await Promise.all(['research', 'headings', 'headings'].map((kind) => check(kind, site.url())));
    expect(results.map(({ reason }) => reason)).toEqual(Array(3).fill('robots-disallowed'));
    expect(site.paths()).toEqual(['/robots.txt']);
  });

  it.each([
    ['fails', 'SERVFAIL', 'dns'],
    ['times out', undefined, 'timeout'],
  ])('keeps back a page that could be reached a moment after its lookup %s', async (_name, reply, reason) => {
    const routes = { '/robots.txt': NAMED_RULE, '/': page() };
    const { world, site, check, records } = await scene(routes, { env: { GOTALT_ROBOTS_TIMEOUT_MS: '300' } });
    world.reply = (name) => (name === 'site.test' && records.length === 0 ? reply : HERE);
    expect((await check('headings', site.url())).reason).toBe(reason);
    expect(site.paths()).toEqual([]);
  });

  it('is tried again if it lies behind a redirect', async () => {
    const { world, site, check } = await scene({ 'cdn.test/rules': { body: NAMED_RULE }, '/': page() });
    site.routes['/robots.txt'] = redirect(site.url('/rules', 'cdn.test'));
    world.reply = failing('cdn.test', 'SERVFAIL');
    expect((await check('research', site.url())).reason).toBe('robots-unreadable');
    world.reply = () => HERE;
    expect((await check('headings', site.url())).reason).toBe('robots-disallowed');
  });
});
