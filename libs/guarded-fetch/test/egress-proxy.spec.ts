import { inspect } from 'node:util';
import { waitFor } from '@gotalt/testing';
import { selfSigned } from '@gotalt/testing/certificates';
import { startRawSite } from '@gotalt/testing/raw-site';
import { hang, redirect, settingsFor, startSite, trickle } from '@gotalt/testing/scripted-site';
import { hasTinyproxy, startTinyproxy } from '@gotalt/testing/tinyproxy';
import { gatewaySettings } from '../src';
import { gatewayTo } from './gateway.spec.helper';

const PASSWORD = 'acorn-cup';
const LOGIN = `BasicAuth bot ${PASSWORD}`;
const OURS = { reason: 'interrupted', cause: 'egress-outage' };
const identity = selfSigned('site.test');

const running = [];
afterEach(() => Promise.all(running.splice(0).map((each) => each.stop())));

async function started(starting) {
  running.push(await starting);
  return running.at(-1);
}

/** A gateway behind the proxy, with what its probes have found. */
function behind(address, sites, env = {}) {
  const GOTALT_EGRESS_PROXY = `http://bot:${PASSWORD}@${address}`;
  const settings = gatewaySettings.parse({ ...settingsFor(...sites), GOTALT_EGRESS_PROXY, ...env });
  const problems = [];
  const onProbe = (outage) => problems.push(outage?.problem);
  const gateway = gatewayTo(sites[0], { settings, ca: identity.cert, onProbe });
  return { ...gateway, problems, read: (url) => gateway.fetch(undefined, url) };
}

if (!hasTinyproxy) console.warn('Tests through a real proxy are skipped: install tinyproxy (Debian: tinyproxy-bin).');

(hasTinyproxy ? describe : describe.skip)('through tinyproxy', () => {
  let proxy, site, secure;
  beforeEach(async () => {
    proxy = await started(startTinyproxy(LOGIN));
    secure = await started(startSite({ '/': 'Oaks' }, identity));
    site = await started(startSite({ '/': 'Elms', '/on': redirect(secure.url()), '/hang': hang, '/slow': trickle }));
  });

  it('tunnels http and https to the judged address, and the site sees its own name and no credentials', async () => {
    const { read, fetchRobots } = behind(proxy.address, [site, secure]);
    expect(await read(site.url('/on'))).toMatchObject({ failure: undefined, text: 'Oaks' });
    expect(await fetchRobots()).toMatchObject({ httpStatus: 404 });

    await waitFor(() => proxy.requests.length >= 3);
    expect(proxy.requests).toEqual([site, secure, site].map(({ port }) => `CONNECT 127.0.0.1:${port}`));
    const seen = [...site.requests, ...secure.requests];
    expect(seen.map(({ host }) => host)).toEqual(Array(3).fill('site.test'));
    expect(seen.flatMap(({ headers }) => Object.keys(headers)).join()).not.toMatch(/proxy|authorization|via/);
  });

  it('keeps a tunnel for the next request', async () => {
    const { read } = behind(proxy.address, [secure]);
    expect([await read(), await read()]).toMatchObject([{ text: 'Oaks' }, { text: 'Oaks' }]);
    await proxy.kill();
    expect(proxy.requests).toHaveLength(1);
  });

  it.each(['other.test', '127.0.0.1'])('still refuses a certificate that is not for %s', async (host) => {
    const { failure } = await behind(proxy.address, [secure]).read(secure.url('/', host));
    expect(failure).toMatchObject({ reason: 'tls', message: expect.stringContaining('is for another name') });
  });

  it('never asks the proxy for an address that the guard refuses', async () => {
    const { read } = behind(proxy.address, [site]);
    for (const url of [secure.url(), secure.url('/', '127.0.0.1'), site.url('/on')]) {
      expect((await read(url)).failure.reason).toBe('private-address');
    }
    await waitFor(() => proxy.requests.length > 0);
    expect(proxy.requests).toEqual([`CONNECT 127.0.0.1:${site.port}`]);
  });

  it('blames a site that is down or silent', async () => {
    const { read, problems } = behind(proxy.address, [site, secure], { GOTALT_PAGE_TIMEOUT_MS: '1500' });
    await secure.stop();
    expect((await read(secure.url())).failure).toMatchObject({ reason: 'connection', unreachable: true });
    expect((await read(site.url('/hang'))).failure.reason).toBe('timeout');
    expect(problems.filter(Boolean)).toEqual([]);
  });

  it('takes the blame while the proxy is down, goes no other way, and resumes by itself', async () => {
    const { read, problems } = behind(proxy.address, [site]);
    await proxy.kill();
    expect((await read()).failure).toMatchObject(OURS);
    expect(site.requests).toEqual([]);
    expect(problems[0]).toBe(`The proxy, GOTALT_EGRESS_PROXY=http://${proxy.address}, gives no answer (ECONNREFUSED).`);

    await proxy.restart();
    await waitFor(() => problems.at(-1) === undefined);
    expect((await read()).text).toBe('Elms');
  });

  it('takes the blame for a proxy that dies during an answer', async () => {
    const reading = behind(proxy.address, [site]).read(site.url('/slow'));
    await waitFor(() => site.requests.length > 0);
    await proxy.kill();
    expect((await reading).failure).toMatchObject(OURS);
  });

  it('takes the blame for a proxy that has frozen', async () => {
    process.kill(proxy.pid, 'SIGSTOP');
    const { read, problems } = behind(proxy.address, [site], { GOTALT_PAGE_TIMEOUT_MS: '200' });
    expect((await read()).failure).toMatchObject(OURS);
    expect(problems[0]).toContain('was silent');
  });

  it.each([
    ['another password', 'BasicAuth bot other', /wants another user or password/],
    ['other ports', `${LOGIN}\nConnectPort 443`, /answered 403 to CONNECT 127.0.0.1:\d+/],
  ])('takes the blame for a proxy that wants %s, until it lets a request through', async (_, config, problem) => {
    await proxy.restart(config);
    const { read, problems, records } = behind(proxy.address, [site, secure]);
    const refused = await read();
    expect(refused.failure).toMatchObject(OURS);
    expect(problems[0]).toMatch(problem);
    expect(inspect([refused, problems, records], { depth: null })).not.toContain(PASSWORD);

    await proxy.restart();
    expect((await read(secure.url())).text).toBe('Oaks');
    await waitFor(() => problems.at(-1) === undefined);
  });

  it('blames neither the site nor the way out for one port that a working proxy forbids', async () => {
    await proxy.restart(`${LOGIN}\nConnectPort ${site.port}`);
    const { read, problems } = behind(proxy.address, [site, secure]);
    expect((await read(site.url('/on'))).failure).toMatchObject({ reason: 'internal', cause: '' });
    expect(problems).toEqual([]);
  });

  it('takes the blame if the proxy cannot reach the canary either', async () => {
    const { read } = behind(proxy.address, [site, secure], { GOTALT_CANARY_URL: secure.url() });
    await Promise.all([site.stop(), secure.stop()]);
    expect((await read()).failure).toMatchObject(OURS);
  });
});

describe('through a scripted proxy', () => {
  const status = (code) => `HTTP/1.1 ${code} Said\r\n\r\n`;
  const PAGE = 'HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nContent-Length: 4\r\n\r\nOaks';

  async function scripted(answer, env) {
    const proxy = await started(startRawSite(answer));
    return { proxy, ...behind(`127.0.0.1:${proxy.port}`, [proxy], env) };
  }

  it.each([
    ['hangs up', ''],
    ['does not speak HTTP', 'SSH-2.0\r\n'],
    ['is unavailable even to the probe', status(503)],
    ['limits our rate', status(429)],
  ])('takes the blame for one that %s', async (_, answer) => {
    const { read, problems } = await scripted((socket) => socket.end(answer));
    expect((await read()).failure).toMatchObject(OURS);
    expect(problems[0]).toContain('GOTALT_EGRESS_PROXY');
  });

  it.each([
    ['unreachable', status(503)],
    ['silent', ''],
  ])("tries a name's next address if the first is %s", async (_, first) => {
    const { read, proxy } = await scripted(
      (socket, { path }) => socket.write(path === '/' ? PAGE : path.startsWith('[::1]') ? first : status(200)),
      { GOTALT_RESOLVE: '*=::1,*=127.0.0.1', GOTALT_ALLOW_ADDRESSES: '::1,127.0.0.1' },
    );
    expect((await read()).text).toBe('Oaks');
    const asked = proxy.requests.map(({ path }) => path).filter((path) => path !== '*');
    expect(asked).toEqual([`[::1]:${proxy.port}`, `127.0.0.1:${proxy.port}`, '/']);
  });

  it('blames a site that a working proxy waits for in vain', async () => {
    const answer = (socket, { path }) => path === '*' && socket.end(status(501));
    const { read } = await scripted(answer, { GOTALT_PAGE_TIMEOUT_MS: '200' });
    expect((await read()).failure).toMatchObject({ reason: 'timeout', unreachable: true });
  });
});

describe('the setting', () => {
  it('decodes the credentials for the proxy, and shows them to nothing else', () => {
    const { GOTALT_EGRESS_PROXY: proxy } = gatewaySettings.parse({
      GOTALT_EGRESS_PROXY: 'http://bot:a%40b@[::1]:3128/',
    });
    expect(proxy.headers()).toEqual({ 'Proxy-Authorization': `Basic ${btoa('bot:a@b')}` });
    expect(JSON.parse(JSON.stringify(proxy))).toEqual({ host: '::1', port: 3128, origin: 'http://[::1]:3128' });
  });

  it.each(['bot:acorn@proxy:3128', 'socks5://bot:acorn@proxy', 'http://bot:acorn%@proxy', 'http://bot:1/acorn@proxy'])(
    'refuses %s without quoting it',
    (GOTALT_EGRESS_PROXY) => {
      const { message } = gatewaySettings.safeParse({ GOTALT_EGRESS_PROXY }).error;
      expect(message).toContain('must be a URL');
      expect(message).not.toContain('acorn');
    },
  );
});
