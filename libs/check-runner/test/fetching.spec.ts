import { once } from 'node:events';
import { createServer } from 'node:net';
import { gzipSync } from 'node:zlib';
import { collectFetch } from '@gotalt/contracts';
import { waitFor } from '@gotalt/testing';
import { selfSigned } from '@gotalt/testing/certificates';
import { endless, hang, page, redirect, send, trickle } from '@gotalt/testing/scripted-site';
import { startDnsServer } from '@gotalt/testing/dns-server';
import { rig, scene, site as startSite } from './rig.spec.helper';

const html = (body, headers = {}) => ({ headers: { 'content-type': 'text/html', ...headers }, body });

describe('redirects', () => {
  it.each([
    [4, ''],
    [5, 'too-many-redirects'],
  ])('follows four and does not request a fifth: with %d', async (hops, reason) => {
    const { site, check } = await scene({ [`/${hops}`]: page() });
    [301, 302, 303, 307, 308]
      .slice(0, hops)
      .forEach((status, hop) => (site.routes[`/${hop}`] = redirect(`/${hop + 1}`, status)));
    expect((await check('headings', site.url('/0'))).reason).toBe(reason);
    expect(site.paths()).toEqual(['/robots.txt', '/0', '/1', '/2', '/3', '/4']);
  });

  it.each([
    ['UTF-8', 'utf8', '/caf%C3%A9'],
    ['Latin-1', 'latin1', '/caf%E9'],
  ])('keeps the raw %s bytes of a Location', async (_name, encoding, path) => {
    const raw = (response) =>
      response.socket.end('HTTP/1.1 301 Moved\r\nConnection: close\r\nLocation: /café\r\n\r\n', encoding);
    const { site, check } = await scene({ '/': raw });
    await check('headings', site.url());
    expect(site.paths().at(-1)).toBe(path);
  });

  it('keeps no cookie, so a loop that wants one ends as too-many-redirects', async () => {
    const { site, check } = await scene({
      '/a': { status: 302, headers: { location: '/a?c=1', 'set-cookie': 'c=1' } },
      '/a?c=1': redirect('/a'),
    });
    expect((await check('headings', site.url('/a'))).reason).toBe('too-many-redirects');
    expect(site.requests.filter(({ headers }) => headers.cookie)).toEqual([]);
  });

  it('drops a fragment everywhere', async () => {
    const { site, check } = await scene({ '/': redirect('/doc#title'), '/doc': page() });
    expect(JSON.stringify(await check('headings', site.url('/#top')))).not.toMatch(/#title|#top/);
    expect(site.paths()).toEqual(['/robots.txt', '/', '/doc']);
  });

  it.each([[undefined], ['file:///etc/hosts'], ['http://'], ['http://ann:secret@site.test/'], [['/a', '/b']]])(
    'calls a Location of %j broken',
    async (location) => {
      const { site, check } = await scene({ '/': { status: 302, headers: location ? { location } : {} } });
      expect((await check('headings', site.url())).reason).toBe('bad-redirect');
      expect(site.paths()).toEqual(['/robots.txt', '/']);
    },
  );
});

describe('the address guard', () => {
  it.each(['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'localhost', 'inside.test'])(
    'refuses %s, entered or redirected to, in every mode',
    async (host) => {
      const inside = await startSite({ '*': page() });
      const { site, check } = await scene({ '/': redirect(inside.url('/', host)) });
      for (const kind of ['headings', 'monitoring']) {
        for (const url of [inside.url('/', host), site.url()])
          expect((await check(kind, url)).reason).toBe('private-address');
      }
      expect(inside.connections.most).toBe(0);
    },
  );

  describe('with a real DNS server', () => {
    async function withDns(answersFor, test) {
      const server = await startDnsServer(answersFor);
      await test(await scene({ '/': page() }, { env: server.env })).finally(() => server.stop());
    }

    it('refuses a name that turns private after its robots.txt was read', async () => {
      let lookups = 0;
      await withDns(
        () => [lookups++ === 0 ? '127.0.0.1' : '127.0.0.2'],
        async ({ site, check }) => {
          expect((await check('headings', site.url())).reason).toBe('private-address');
          expect(site.paths()).toEqual(['/robots.txt']);
        },
      );
    });

    it('blames us, and not the site or its robots.txt, while our DNS server is down', async () => {
      const server = await startDnsServer(() => ['127.0.0.1']);
      const { site, check } = await scene({ '/': page() }, { env: server.env });
      await server.stop();
      for (const kind of ['headings', 'research']) {
        expect(await check(kind, site.url())).toMatchObject({
          reason: 'interrupted',
          message: expect.stringContaining('own DNS server'),
        });
      }
    });

    it('says that a name does not exist, as the cause of an unreadable robots.txt too', async () => {
      await withDns(
        () => [],
        async ({ site, check }) => {
          expect((await check('headings', site.url())).reason).toBe('dns');
          expect(await check('research', site.url())).toMatchObject({
            reason: 'robots-unreadable',
            cause: 'dns',
            message: expect.stringMatching(/^There is no site called site\.test/),
          });
        },
      );
    });
  });
});

describe('an address with no scheme', () => {
  const certificate = selfSigned('site.test');

  it('is read over https', async () => {
    const site = await startSite({ '/': page() }, certificate);
    expect(await rig(site, { ca: certificate.cert }).check('headings', ` SITE.test:${site.port} `)).toMatchObject({
      status: 'CHECK_STATUS_COMPLETED',
      url: site.url(),
    });
  });

  it.each(['headings', 'monitoring'])(
    'falls back to http in %s if https cannot connect, and reads robots.txt from that port',
    async (kind) => {
      const { site, check } = await scene({ '/': page() });
      expect(await check(kind, `site.test:${site.port}`)).toMatchObject({
        status: 'CHECK_STATUS_COMPLETED',
        url: site.url(),
      });
      expect(site.paths()).toEqual(['/robots.txt', '/']);
    },
  );

  it('does not fall back for a bad certificate, nor when https was typed', async () => {
    const [secure, plain] = [await startSite({ '/': page() }, certificate), await startSite({ '/': page() })];
    const { check, records } = rig([secure, plain]);
    expect(await check('headings', `site.test:${secure.port}`)).toMatchObject({
      reason: 'tls',
      message: expect.stringContaining('self-signed'),
    });
    expect((await check('headings', `https://site.test:${plain.port}`)).reason).toBe('tls');
    expect(records.filter(({ url }) => url.startsWith('http:'))).toEqual([]);
  });
});

describe('a site that misbehaves', () => {
  const bomb = gzipSync(Buffer.alloc(64 * 1024 * 1024, ' '));

  it.each([
    ['hangs', hang, 'timeout'],
    ['trickles', trickle, 'timeout'],
  ])('and %s runs into the limit for the whole request, and is hung up on', async (_name, route, reason) => {
    const { site, check } = await scene({ '/': route }, { env: { GOTALT_PAGE_TIMEOUT_MS: '300' } });
    expect((await check('headings', site.url())).reason).toBe(reason);
    await waitFor(() => site.connections.open === 0);
  });

  it.each([
    ['sends a gzip bomb', html(bomb, { 'content-encoding': 'gzip' }), 'too-large'],
    ['never stops sending', endless(), 'too-large'],
    [
      'announces too much',
      (response) => response.writeHead(200, { 'content-length': 2 ** 30 }).write('<'),
      'too-large',
    ],
    ['sends endless headers', html('', { 'x-long': 'a'.repeat(270_000) }), 'too-large'],
    ['nests without end', html('<div>'.repeat(100_000)), 'too-large'],
    [
      'cuts the page short',
      (response) => response.writeHead(200, { 'content-length': 99 }).write('<p>', () => response.destroy()),
      'connection',
    ],
    [
      'sends damaged gzip',
      html(Buffer.concat([bomb.subarray(0, 10), Buffer.alloc(99, 255)]), { 'content-encoding': 'gzip' }),
      'connection',
    ],
    ['sends damaged brotli', html('not brotli at all', { 'content-encoding': 'br' }), 'connection'],
    ['does not speak HTTP', (response) => response.socket.end('SSH-2.0\r\n\r\n'), 'connection'],
    [
      'switches protocols',
      (response) => response.socket.end('HTTP/1.1 101 Switching\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n'),
      'connection',
    ],
    ['answers 999', { status: 999 }, 'http-error'],
    ['sends a PDF', { headers: { 'content-type': 'application/pdf' }, body: '%PDF' }, 'not-html'],
    ['sends something with no type', { body: '%PDF' }, 'not-html'],
    ['sends nothing', { status: 204 }, 'not-html'],
  ])('and %s gets a result that names the cause', async (_name, route, reason) => {
    const { site, check } = await scene({ '/': route });
    expect(await check('headings', site.url())).toMatchObject({
      status: 'CHECK_STATUS_FAILED',
      reason,
      message: expect.stringMatching(/\w+ \w+/),
    });
  });

  it('and refuses the connection is called that', async () => {
    const { site, check } = await scene({});
    await site.stop();
    expect((await check('headings', site.url())).reason).toBe('connection');
  });

  it('and stalls the TLS handshake times out on time', async () => {
    const sockets = [];
    const silent = createServer((socket) => sockets.push(socket));
    await once(silent.listen(0, '127.0.0.1'), 'listening');
    const { check } = rig(silent.address(), {
      env: { GOTALT_ROBOTS_TIMEOUT_MS: '200', GOTALT_PAGE_TIMEOUT_MS: '200' },
    });
    const result = await check('headings', `https://site.test:${silent.address().port}`);
    for (const each of sockets) each.destroy();
    silent.close();
    expect(result).toMatchObject({ reason: 'timeout', message: expect.stringContaining('0.2 s') });
  });

  it('cannot hold a check past its limit: it returns what it has', async () => {
    const routes = { '/': page('<a href="/a">Acorns</a><a href="/b">Bark</a>'), '/a': hang };
    const { site, check } = await scene(routes, { env: { GOTALT_CHECK_TIMEOUT_MS: '2500' } });
    const { status, pages } = await check('free-scan', site.url());
    expect([status, ...pages.map(({ reason }) => reason)]).toEqual(['CHECK_STATUS_COMPLETED', '', 'timeout']);
    expect(site.paths()).toEqual(['/robots.txt', '/', '/a']);
  });
});

describe('bodies', () => {
  const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

  it.each([
    [
      'windows-1251 from a meta tag',
      html(bytes('<meta charset="windows-1251"><h1>', [0xc4, 0xf3, 0xe1], '</h1>')),
      'Дуб',
    ],
    [
      'Shift_JIS from a meta tag',
      html(bytes('<meta charset="Shift_JIS"><h1>', [0x93, 0xfa, 0x96, 0x7b], '</h1>')),
      '日本',
    ],
    [
      'windows-1252 from the header',
      html(bytes('<h1>', [0x93, 0x80, 0x35, 0x94], '</h1>'), { 'content-type': 'text/html; charset=windows-1252' }),
      '“€5”',
    ],
    ['UTF-8 by default', html('<h1>Chêne</h1>'), 'Chêne'],
    [
      'gzip with a comment after the stream',
      html(bytes(gzipSync('<h1>Whole</h1>'), '<!-- cached -->'), { 'content-encoding': 'gzip' }),
      'Whole',
    ],
    [
      'a page after early hints',
      (response) => (
        response.writeEarlyHints({ link: '</a.css>; rel=preload' }),
        send(response, html('<h1>Late</h1>'))
      ),
      'Late',
    ],
  ])('reads %s', async (_name, route, heading) => {
    const { site, check } = await scene({ '/': route });
    expect((await check('headings', site.url())).pages[0].headings).toMatchObject([{ text: heading }]);
  });

  it.each([
    ['its length', `Content-Length: ${2 ** 16 * 40}\r\n`],
    ['closing the connection', ''],
  ])('passes a large body that ends by %s to a slow reader, whole', async (_name, length) => {
    const body = Buffer.alloc(2 ** 16 * 40, 'x');
    const raw = (response) => response.socket.end(bytes(`HTTP/1.1 200 OK\r\nConnection: close\r\n${length}\r\n`, body));
    const { site, services } = await scene({ '/': raw });
    const answer = services.gateway.fetch({ url: site.url(), purpose: 'PURPOSE_PAGE_IMAGE' }, new AbortController());
    const read = await collectFetch(answer, () => new Promise((resolve) => setImmediate(resolve)));
    expect([read.outcome.failure, read.body.equals(body)]).toEqual([undefined, true]);
  });
});

describe('connections', () => {
  it('opens six to an origin at most, and one more for robots.txt', async () => {
    const waiting = [];
    const { site, services } = await scene({ '/robots.txt': '', '*': (response) => waiting.push(response) });
    const fetches = Array.from({ length: 15 }, (_, n) =>
      collectFetch(
        services.gateway.fetch({ url: site.url(`/${n}`), purpose: 'PURPOSE_SITEMAP' }, new AbortController()),
      ),
    );
    await waitFor(() => waiting.length === 6);
    expect((await services.gateway.fetchRobots({ origin: site.url() }, new AbortController())).outcome.httpStatus).toBe(
      200,
    );
    expect([waiting.length, site.connections.most]).toEqual([6, 7]);

    site.routes['*'] = page();
    for (const response of waiting) send(response, {});
    expect((await Promise.all(fetches)).map(({ outcome }) => outcome.httpStatus)).toEqual(Array(15).fill(200));
  });

  it('starts a time limit only once a connection is free', async () => {
    const { site, services } = await scene(
      { '/quick': page(), '*': hang },
      { env: { GOTALT_IMAGE_TIMEOUT_MS: '1500', GOTALT_SITEMAP_TIMEOUT_MS: '2000' } },
    );
    site.routes['/robots.txt'] = '';
    const fetch = (path, purpose) =>
      collectFetch(services.gateway.fetch({ url: site.url(path), purpose }, new AbortController()));
    const stuck = Array.from({ length: 6 }, (_, n) => fetch(`/${n}`, 'PURPOSE_SITEMAP'));
    await waitFor(() => site.requests.length === 7);
    expect((await fetch('/quick', 'PURPOSE_PAGE_IMAGE')).outcome.failure).toBeUndefined();
    await Promise.all(stuck);
  });

  it("tests a check's deadline just before each send", async () => {
    const { site, services } = await scene({ '/a': page() });
    const check = { requestId: 'late', throttledSites: [], sendBefore: new Date(Date.now() + 60_000).toISOString() };
    site.routes['/robots.txt'] = (response) => ((check.sendBefore = new Date().toISOString()), send(response, {}));
    const { outcome } = await collectFetch(
      services.gateway.fetch({ url: site.url('/a'), purpose: 'PURPOSE_MONITORED_PAGE', check }, new AbortController()),
    );
    expect([outcome.failure.reason, outcome.sentAt, site.paths()]).toEqual(['expired', undefined, ['/robots.txt']]);
  });
});
