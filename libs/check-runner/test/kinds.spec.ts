import { page, picture, redirect } from '@gotalt/testing/scripted-site';
import { scene } from './rig.spec.helper';

const VISITOR_KINDS = ['free-scan', 'deep-audit', 'alt-text', 'headings', 'link-text'];
const OWN_KINDS = ['monitoring', 'research'];

const links = (...paths) => paths.map((path) => `<a href="${path}">The page at ${path}</a>`).join('');
const images = (...paths) => paths.map((path) => `<img src="${path}" alt="A view of the oak">`).join('');
const numbered = (count) => Array.from({ length: count }, (_, n) => `/${n + 1}.png`);
const summary = (items) => items.map(({ url, reason }) => `${new URL(url).pathname} ${reason}`.trim());

describe('what each kind requests', () => {
  const home =
    page(`${links('/a', '/b', '/c')}<img src="/none.png"><img src="/empty.png" alt="">${images(...numbered(5))}
    <link rel="stylesheet" href="/site.css"><link rel="preload" as="font" href="/font.woff2"><script src="/site.js"></script>
    <script>fetch('/scripted')</script><form action="/form"><input name="q" aria-label="Search"></form><iframe title="Map" src="/frame"></iframe>
    <meta http-equiv="refresh" content="0; url=/refreshed">`);

  it.each([
    ['free-scan', ['/a', '/b']],
    ['deep-audit', ['/a', '/b', ...numbered(5)]],
    ['alt-text', ['/none.png', ...numbered(5)]],
    ['headings', []],
    ['link-text', []],
    ['monitoring', ['/none.png', ...numbered(5)]],
    ['research', ['/empty.png', ...numbered(5)]],
  ])(
    '%s reads robots.txt, the page, and then only %j: no script, stylesheet, font, form or refresh',
    async (kind, rest) => {
      const { site, check } = await scene({
        '/robots.txt': '',
        '/': home,
        '/a': page(links('/deeper')),
        '/b': page(),
        '*': picture,
      });
      expect((await check(kind, site.url())).status).toBe('CHECK_STATUS_COMPLETED');
      expect(site.paths().slice(0, 2)).toEqual(['/robots.txt', '/']);
      expect(site.paths().slice(2).sort()).toEqual(rest.toSorted());
    },
  );

  it('sends only GETs with the published user agent, and never a cookie, credential or trace header', async () => {
    const cookie = { 'set-cookie': 'id=1; Path=/', 'content-type': 'text/html' };
    const { site, check } = await scene({
      '/robots.txt': { headers: cookie },
      '/': { headers: cookie, body: home },
      '*': picture,
    });
    await check('deep-audit', site.url());
    expect(site.requests).toHaveLength(9);
    for (const { method, headers } of site.requests) {
      expect([method, headers['user-agent']]).toEqual([
        'GET',
        'GotAltBot/1.0 (+https://gotalt.com/bot; accessibility checker)',
      ]);
      expect(Object.keys(headers).sort()).toEqual([
        'accept',
        'accept-encoding',
        'accept-language',
        'connection',
        'host',
        'user-agent',
      ]);
    }
  });
});

describe('robots.txt and the entered page', () => {
  it.each([...VISITOR_KINDS, ...OWN_KINDS])(
    '%s always respects a group addressed to GotAltBot, in any case, and fetches no image',
    async (kind) => {
      const { site, check } = await scene({ '/robots.txt': '# Ours\nuser-agent: gotaltbot\nDisallow: /', '*': page() });
      const result = await check(kind, site.url(), {
        images: [{ url: site.url('/a.png', 'cdn.test'), alt: 'An oak' }],
      });
      expect(result).toMatchObject({
        status: 'CHECK_STATUS_BLOCKED',
        reason: 'robots-disallowed',
        robotsRule: { rule: 'Disallow: /', line: 3 },
        images: [],
      });
      expect(site.paths()).toEqual(['/robots.txt']);
    },
  );

  describe.each([
    ['a * group', 'User-agent: *\nDisallow: /', 'robots-disallowed'],
    ['an unreadable robots.txt', { status: 500 }, 'robots-unreadable'],
  ])('%s', (_name, robots, reason) => {
    it.each(VISITOR_KINDS)(
      'does not stop the page that a person asked for in %s, but stops extra pages',
      async (kind) => {
        const { site, check } = await scene({ '/robots.txt': robots, '*': page(links('/a', '/b')) });
        expect((await check(kind, site.url())).status).toBe('CHECK_STATUS_COMPLETED');
        expect(site.paths()).toEqual(['/robots.txt', '/']);
      },
    );

    it.each(OWN_KINDS)('stops %s', async (kind) => {
      const { site, check } = await scene({ '/robots.txt': robots, '*': page() });
      expect((await check(kind, site.url())).reason).toBe(reason);
      expect(site.paths()).toEqual(['/robots.txt']);
    });
  });

  it('lets monitoring in by name where the * group disallows everything', async () => {
    const { site, check } = await scene({
      '/robots.txt': 'User-agent: *\nDisallow: /\n\nUser-agent: GotAltBot\nAllow: /',
      '/': page(),
    });
    await check('monitoring', site.url());
    expect(site.paths()).toEqual(['/robots.txt', '/']);
  });

  it('matches the path and the query, a lone "?" too, and the longest rule wins', async () => {
    const { site, check } = await scene({
      '/robots.txt': 'User-agent: GotAltBot\nDisallow: /*?\nAllow: /*?page=',
      '*': page(),
    });
    for (const path of ['/a', '/a?', '/products?sort=price', '/a?page=2']) await check('headings', site.url(path));
    expect(site.paths()).toEqual(['/robots.txt', '/a', '/a?page=2']);
  });

  it('does not read Crawl-delay', async () => {
    const { site, check } = await scene({
      '/robots.txt': 'User-agent: *\nCrawl-delay: 86400',
      '*': page(links('/a', '/b')),
    });
    await check('free-scan', site.url());
    expect(site.paths()).toEqual(['/robots.txt', '/', '/a', '/b']);
  });

  it.each([
    ['headings', 'GotAltBot'],
    ['monitoring', '*'],
  ])('%s checks every redirect against the robots.txt of the address it leads to', async (kind, agent) => {
    const { site, check } = await scene({
      'other.test/robots.txt': `User-agent: ${agent}\nDisallow: /there`,
      '/there': page(),
    });
    site.routes['/'] = redirect(site.url('/there', 'other.test'));
    expect((await check(kind, site.url())).pages).toMatchObject([
      { reason: 'robots-disallowed', finalUrl: site.url('/there', 'other.test') },
    ]);
    expect(site.paths('other.test')).toEqual(['/robots.txt']);
  });

  it.each(OWN_KINDS)('%s follows a redirect to another site, and says so', async (kind) => {
    const { site, check } = await scene({ '/there': page() });
    site.routes['/'] = redirect(site.url('/there', 'other.test'));
    expect((await check(kind, site.url())).pages).toMatchObject([
      { status: 'CHECK_STATUS_COMPLETED', endedOffSite: true },
    ]);
  });
});

describe('extra pages', () => {
  it('reads them one at a time', async () => {
    let [open, most] = [0, 0];
    const slowly = (response) => {
      most = Math.max(most, ++open);
      response
        .writeHead(200, { 'content-type': 'text/html' })
        .write(page(links('/a', '/b')), () => (open--, response.end()));
    };
    const { site, check } = await scene({ '/robots.txt': '', '*': slowly });
    await check('free-scan', site.url());
    expect([site.requests.length, most]).toEqual([4, 1]);
  });

  it('passes over links and images whose address cannot be read', async () => {
    const broken = ['http://', 'https://[', 'http://a b/', 'http://site.test:99999/'];
    const { site, check } = await scene({
      '/': page(links(...broken, '/a') + images(...broken, '/oak.png')),
      '/a': page(),
      '/oak.png': picture,
    });
    expect((await check('deep-audit', site.url())).status).toBe('CHECK_STATUS_COMPLETED');
    expect(site.paths()).toEqual(['/robots.txt', '/', '/a', '/oak.png']);
  });

  it('reports a page once, though a link redirects back to it, and counts the request', async () => {
    const { site, check } = await scene({ '/old': redirect('/'), '*': page(links('/old', '/a', '/b')) });
    const { pages, notes } = await check('free-scan', site.url());
    expect(summary(pages)).toEqual(['/', '/a']);
    expect(notes).toContainEqual(expect.stringContaining('/old redirects to a page that this report already covers'));
    expect(site.paths()).not.toContain('/b');
  });

  it('takes distinct pages only: no fragment, download, asset, sign-out or add-to-cart link, and no other site', async () => {
    const unfit = [
      '#top',
      '/index.html',
      '/?utm_source=x',
      '/a.PDF',
      '/b.jpg?w=2',
      '/c.css',
      '/d.js',
      '/e.woff2',
      '/logout',
      '/user?action=sign_out',
      '/shop?add-to-cart=7',
      '/cart/add/7',
      'mailto:oak@site.test',
      '//other.test/',
      '//blog.site.test/',
    ];
    const more = '<a href="/get" download>Prices</a><a href="/session/end">Sign out</a>';
    const { site, check } = await scene({
      '/robots.txt': '',
      '*': page(links(...unfit) + more + links('/blogout', '/blogout/#end', '/b')),
    });
    await check('free-scan', site.url());
    expect(site.paths()).toEqual(['/robots.txt', '/', '/blogout', '/b']);
  });

  it('reports a blocked link at no cost and tries the next, while a page that fails uses its slot', async () => {
    const { site, check } = await scene({
      '/robots.txt': 'User-agent: *\nDisallow: /no',
      '/': page(links('/no1', '/gone', '/no2', '/a', '/b')),
      '/a': page(),
    });
    const { pages } = await check('free-scan', site.url());
    expect(summary(pages)).toEqual(['/', '/no1 robots-disallowed', '/gone http-error', '/no2 robots-disallowed', '/a']);
    expect(site.paths()).toEqual(['/robots.txt', '/', '/gone', '/a']);
  });

  it.each([
    [404, 1],
    [410, 1],
    [500, 0],
  ])('gives the link to one that answers %i so many findings: %i', async (status, count) => {
    const { site, check } = await scene({ '/': page(links('/gone')), '/gone': { status } });
    const [{ findings, totals }] = (await check('free-scan', site.url())).pages;
    const onLink = { snippet: links('/gone'), message: expect.stringContaining(`${status}`), wcag: [] };
    expect(findings.filter(({ rule }) => rule === 'link-broken')).toMatchObject(Array(count).fill(onLink));
    expect(totals.warnings).toBe(findings.filter(({ severity }) => severity === 'SEVERITY_WARNING').length);
  });

  it('gets past many blocked links, listing the first twenty', async () => {
    const blocked = Array.from({ length: 60 }, (_, n) => `/no${n}`);
    const { site, check } = await scene({
      '/robots.txt': 'User-agent: *\nDisallow: /no',
      '*': page(links(...blocked, '/a')),
    });
    const { pages, notes } = await check('free-scan', site.url());
    expect([pages.length, site.paths().at(-1)]).toEqual([22, '/a']);
    expect(notes).toContainEqual(expect.stringContaining('60 links'));
  });

  it('does not follow one to another site, and names the target', async () => {
    const { site, check } = await scene({ '/': page(links('/out')) });
    site.routes['/out'] = redirect(site.url('/there', 'other.test'));
    const { pages } = await check('free-scan', site.url());
    expect(pages[1]).toMatchObject({
      reason: 'off-site',
      message: expect.stringContaining(site.url('/there', 'other.test')),
    });
    expect(site.paths('other.test')).toEqual([]);
  });

  it('takes them from the site where the entered page ended up', async () => {
    const { site, check } = await scene({ '/a': page() });
    site.routes['site.test/'] = redirect(site.url('/', 'other.test'));
    site.routes['other.test/'] = page(links(site.url('/old'), '/a'));
    await check('free-scan', site.url());
    expect([site.paths('site.test'), site.paths('other.test')]).toEqual([
      ['/robots.txt', '/'],
      ['/robots.txt', '/', '/a'],
    ]);
  });

  it('treats bare and www as one site, with a robots.txt for each origin', async () => {
    const { site, check } = await scene({
      'site.test/robots.txt': 'User-agent: *\nDisallow: /a',
      '/b': page(),
      '/c': page(),
    });
    site.routes['site.test/'] = redirect(site.url('/', 'www.site.test'));
    site.routes['www.site.test/'] = page(links(site.url('/'), site.url('/a'), site.url('/b'), '/c'));
    await check('free-scan', site.url());
    expect([site.paths('site.test'), site.paths('www.site.test')]).toEqual([
      ['/robots.txt', '/', '/b'],
      ['/robots.txt', '/', '/c'],
    ]);
  });

  it('treats an international name, its punycode and a trailing dot as one site', async () => {
    const { site, check } = await scene({ '/a': page(), '/b': page() });
    site.routes['/'] = page(links(site.url('/a', 'xn--bcher-kva.test'), site.url('/b', 'bücher.test.')));
    expect(summary((await check('free-scan', site.url('/', 'bücher.test'))).pages)).toEqual(['/', '/a', '/b']);
  });
});

describe('images', () => {
  it.each(['alt-text', ...OWN_KINDS])(
    "in %s they follow their page: another host's robots.txt is not even requested",
    async (kind) => {
      const { site, check } = await scene({ '/robots.txt': 'User-agent: GotAltBot\nDisallow: /*.png', '*': picture });
      site.routes['/'] = page(images('/own.png', site.url('/far.png', 'cdn.test')));
      await check(kind, site.url());
      expect([site.paths('site.test'), site.paths('cdn.test')]).toEqual([
        ['/robots.txt', '/', '/own.png'],
        ['/far.png'],
      ]);
    },
  );

  it('in a deep audit a named rule skips one, at its own address or a redirect, a * rule does not, and the next is tried', async () => {
    const { site, check } = await scene({
      'cdn.test/robots.txt': 'User-agent: GotAltBot\nDisallow: /no',
      'site.test/robots.txt': 'User-agent: *\nDisallow: /',
      '/': page(images('/unlisted.png')),
      '/moved.png': redirect('/no2.png'),
      '*': picture,
    });
    const listed = [
      site.url('/no1.png', 'cdn.test'),
      site.url('/moved.png', 'cdn.test'),
      '/1.png#again',
      ...numbered(7),
    ];
    const result = await check('deep-audit', site.url(), {
      images: [
        { url: '/blank.png', alt: ' ' },
        { url: '/absent.png' },
        ...listed.map((url) => ({ url, alt: 'An oak' })),
      ],
    });
    expect(summary(result.images)).toEqual([
      '/no1.png robots-disallowed',
      '/moved.png robots-disallowed',
      ...numbered(6),
    ]);
    expect([site.paths('cdn.test'), site.paths('site.test')]).toEqual([
      ['/robots.txt', '/moved.png'],
      ['/robots.txt', '/', ...numbered(6)],
    ]);
  });

  it('fetches none when the page failed', async () => {
    const { site, check } = await scene({ '/': { status: 500 } });
    await check('deep-audit', site.url(), { images: [{ url: site.url('/a.png'), alt: 'An oak' }] });
    expect(site.paths()).toEqual(['/robots.txt', '/']);
  });

  it('asks for each address once, for no hidden image, and nothing for a data: image', async () => {
    const inline = `data:image/svg+xml;base64,${Buffer.from(picture.body).toString('base64')}`;
    const { site, check } = await scene({
      '/': page(`<img src="/p.gif" style="display:none">${images('/a.png', '/a.png#b', inline)}`),
      '*': picture,
    });
    expect((await check('alt-text', site.url())).images.map(({ status }) => status)).toEqual(
      Array(2).fill('CHECK_STATUS_COMPLETED'),
    );
    expect(site.paths()).toEqual(['/robots.txt', '/', '/a.png']);
  });

  it('reports a broken or unusable one without failing its page', async () => {
    const { site, check } = await scene({ '/': page(), '/text.png': 'Not a picture' });
    const listed = ['/gone.png', '/text.png', 'ftp://site.test/a.png', 'http://127.0.0.1:1/a.png'];
    const result = await check('deep-audit', site.url(), { images: listed.map((url) => ({ url, alt: 'An oak' })) });
    expect(result.status).toBe('CHECK_STATUS_COMPLETED');
    expect(result.images.map(({ reason, findings }) => [reason, findings.length])).toEqual([
      ['http-error', 1],
      ['', 1],
      ['invalid-request', 0],
      ['private-address', 0],
    ]);
  });
});

describe('a site that asks us to slow down', () => {
  const tooMany = { status: 429, headers: { 'retry-after': '900' } };

  it.each([
    ['a 429', tooMany],
    ['a 503 with Retry-After', { status: 503, headers: { 'retry-after': 'soon' } }],
  ])('gets no further request after %s for a page, while other hosts still do', async (_name, answer) => {
    const { site, check } = await scene({ '/a': answer, '/far.png': picture });
    site.routes['/'] = page(
      links('/a', '/b') + images(site.url('/own.png', 'www.site.test'), site.url('/far.png', 'cdn.test')),
    );
    const result = await check('deep-audit', site.url());
    expect(summary([...result.pages, ...result.images])).toEqual([
      '/',
      '/a throttled',
      '/own.png throttled',
      '/far.png',
    ]);
    expect(site.paths()).toEqual(['/robots.txt', '/', '/a', '/robots.txt', '/far.png']);
  });

  it('is not assumed to by a 503 without the header', async () => {
    const { site, check } = await scene({ '/': page(links('/a', '/b')), '/a': { status: 503 }, '/b': page() });
    expect(summary((await check('free-scan', site.url())).pages)).toEqual(['/', '/a http-error', '/b']);
  });

  it("at its robots.txt keeps monitoring from requesting the page, but not a person's check", async () => {
    const { site, check } = await scene({ '/robots.txt': tooMany, '/': page() });
    expect(await check('monitoring', site.url())).toMatchObject({
      reason: 'throttled',
      throttle: { retryAfterSeconds: 900 },
      pageSentAt: undefined,
    });
    expect(site.paths()).toEqual(['/robots.txt']);
    expect((await check('headings', site.url())).status).toBe('CHECK_STATUS_COMPLETED');
  });

  it('is reported to the scheduler from any hop of the page', async () => {
    const { site, check } = await scene({ '/': redirect('/a'), '/a': tooMany });
    expect(await check('monitoring', site.url())).toMatchObject({
      reason: 'throttled',
      throttle: { httpStatus: 429 },
      pageSentAt: expect.any(String),
    });
  });

  it('comes with times that enclose the moment when the site saw the request', async () => {
    const { site, check } = await scene({ '/': redirect('/a'), '/a': tooMany });
    const { pageSentAt, pageAnsweredAt } = await check('monitoring', site.url());
    const seenAt = site.requests.at(-1).time;
    expect(Date.parse(pageSentAt)).toBeLessThanOrEqual(seenAt);
    expect(Date.parse(pageAnsweredAt)).toBeGreaterThanOrEqual(seenAt);
  });

  it.each([
    ['site.test', 'site.test'],
    ['cdn.test', undefined],
  ])('at an image on %s leaves the page checked, stops the other images there, and pauses %s', async (host, paused) => {
    const { site, check } = await scene({ '/1.png': tooMany });
    site.routes['/'] = page(images(site.url('/1.png', host), site.url('/2.png', host)));
    const result = await check('monitoring', site.url());
    expect([result.status, result.throttle?.site]).toEqual(['CHECK_STATUS_COMPLETED', paused]);
    expect(site.paths()).toEqual(['/robots.txt', '/', '/1.png']);
  });
});
