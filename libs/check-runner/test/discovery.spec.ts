import { gzipSync } from 'node:zlib';
import { hang, page, redirect, send } from '@gotalt/testing/scripted-site';
import { rig, scene, site as startSite } from './rig.spec.helper';

const entries = (tag, addresses) => addresses.map((address) => `<${tag}><loc>${address}</loc></${tag}>`).join('');
const urlset = (...addresses) => `<urlset>${entries('url', addresses)}</urlset>`;
const index = (...addresses) => `<sitemapindex>${entries('sitemap', addresses)}</sitemapindex>`;
const numbered = (count, ending = '') => Array.from({ length: count }, (_, n) => `/${n}${ending}`);
const dropConnection = (response) => response.destroy();

const USUAL_PLACES = ['/sitemap.xml', '/sitemap_index.xml', '/sitemap-index.xml', '/wp-sitemap.xml'];

const pathOf = ({ url }) => new URL(url).pathname;
const pagesOf = ({ discovery }) => discovery.pages.map(pathOf);
const filesOf = ({ discovery }) => discovery.files.map((file) => `${pathOf(file)} ${file.reason || file.format}`);

/** `routes` may be a function of the site's `url`, since sitemaps hold full addresses. */
async function discover(routes, { env = {}, entered = (url) => url('/page.html') } = {}) {
  const { site, check } = await scene({ '/': page() }, { env });
  Object.assign(site.routes, typeof routes === 'function' ? routes(site.url) : routes);
  return { site, result: await check('sitemap-discovery', entered(site.url)) };
}

describe('where a site answers', () => {
  it('is where its home page leads, whose robots.txt names the sitemaps', async () => {
    const { site, result } = await discover((url) => ({
      'site.test/': redirect(url('/en/', 'www.site.test')),
      '/en/': page(),
      'www.site.test/robots.txt': `Sitemap: ${url('/map', 'www.site.test')}`,
      '/map': urlset(url('/a', 'www.site.test')),
    }));
    expect(result).toMatchObject({
      status: 'CHECK_STATUS_COMPLETED',
      discovery: { siteUrl: site.url('/', 'www.site.test') },
    });
    expect(site.paths('site.test')).toEqual(['/robots.txt', '/']);
    expect(site.paths('www.site.test')).toEqual(['/robots.txt', '/en/', '/map']);
  });

  it.each([
    ['site.test', 'www.site.test'],
    ['www.site.test', 'site.test'],
  ])('is the twin if %s gives no answer', async (dead, twin) => {
    const { site, result } = await discover(
      { [`${dead}/robots.txt`]: dropConnection },
      { entered: (url) => url('/', dead) },
    );
    expect(result).toMatchObject({ status: 'CHECK_STATUS_COMPLETED', discovery: { siteUrl: site.url('/', twin) } });
    expect(site.paths(dead)).not.toContain('/');
  });

  it.each([
    ['is not HTML', { headers: { 'content-type': 'application/json' }, body: '{}' }],
    ['is long', page('<p>Oak</p>'.repeat(50_000))],
    ['never ends', (response) => response.writeHead(200).write('<title>We will be back soon</title>')],
  ])('is known even if its home page %s', async (_, home) => {
    const { site, result } = await discover({ '/': home });
    expect(result).toMatchObject({ status: 'CHECK_STATUS_COMPLETED', discovery: { siteUrl: site.url('/') } });
    expect(result.pages[0].condition).toBe('PAGE_CONDITION_UNSPECIFIED');
  });

  it('is over http if no scheme was typed and https cannot connect', async () => {
    const { site, result } = await discover({}, { entered: (url) => url('/').replace('http://', '') });
    expect(result.discovery.siteUrl).toBe(site.url('/'));
  });

  it('is unknown if neither twin answers, and the typed one is explained', async () => {
    const { site, result } = await discover({ '/robots.txt': dropConnection });
    expect(result).toMatchObject({
      url: site.url('/'),
      reason: 'robots-unreadable',
      discovery: { siteUrl: '', files: [] },
    });
  });

  it.each([
    ['robots-unreadable', { '/robots.txt': { status: 500 } }, ['/robots.txt']],
    ['robots-disallowed', { '/robots.txt': 'User-agent: *\nDisallow: /' }, ['/robots.txt']],
    ['throttled', { '/': { status: 429 } }, ['/robots.txt', '/']],
    ['off-site', (url) => ({ '/': redirect(url('/', 'other.test')) }), ['/robots.txt', '/']],
    ['http-error', { '/': { status: 404 } }, ['/robots.txt', '/', ...USUAL_PLACES]],
  ])('is not sought at the twin after %s', async (reason, routes, paths) => {
    const { site, result } = await discover(routes);
    expect(result.reason).toBe(reason);
    expect([site.paths(), site.paths('site.test')]).toEqual([paths, paths]);
  });
});

describe('which files are read', () => {
  it("those that robots.txt names on the site, and no other site's", async () => {
    const { site, result } = await discover((url) => ({
      '/robots.txt': [url('/x', 'other.test'), url('/a.txt'), '/b.gz', url('/a.txt#again')]
        .map((to) => `Sitemap: ${to}`)
        .join('\n'),
      '/a.txt': `${url('/a')}\n${url('/a#top')}\n${url('/b', 'other.test')}`,
      '/b.gz': { headers: { 'content-encoding': 'gzip' }, body: gzipSync(gzipSync(gzipSync(urlset(url('/c'))))) },
    }));
    expect(site.paths()).toEqual(['/robots.txt', '/', '/a.txt', '/b.gz']);
    expect(filesOf(result)).toEqual(['/x off-site', '/a.txt text', '/b.gz urlset']);
    expect(result.discovery).toMatchObject({
      hasMore: false,
      files: { 1: { entries: 3, ignoredEntries: 1, httpStatus: 200 } },
    });
    expect(pagesOf(result)).toEqual(['/a', '/c']);
  });

  it('the next candidate after one that is not a sitemap', async () => {
    const { result } = await discover({
      '/robots.txt': 'Sitemap: /gone',
      '/sitemap.xml': page(),
      '/sitemap_index.xml': urlset('/a'),
    });
    expect(filesOf(result)).toEqual(['/gone http-error', '/sitemap.xml not-sitemap', '/sitemap_index.xml urlset']);
    expect(pagesOf(result)).toEqual(['/a']);
  });

  it.each(USUAL_PLACES)('%s, if that is the first guess to answer, and no later one', async (place) => {
    const { site, result } = await discover({ [place]: urlset('/a') });
    expect(site.paths().slice(2)).toEqual(USUAL_PLACES.slice(0, USUAL_PLACES.indexOf(place) + 1));
    expect(pagesOf(result)).toEqual(['/a']);
  });

  it.each(['/blog/', '/blog', '/blog/post?page=2', '//blog/'])('first the one in the folder of %s', async (path) => {
    const routes = { '/blog/sitemap.xml': urlset('/blog/a'), '/sitemap.xml': urlset('/a') };
    const { site } = await discover(routes, { entered: (url) => url('/') + path.slice(1) });
    expect(site.paths()).toEqual(['/robots.txt', '/', '/blog/sitemap.xml']);
  });

  it('each file once, though an index lists itself under the name it redirected to', async () => {
    const { site, result } = await discover({
      '/sitemap.xml': redirect('/index'),
      '/index': index('/index', '/child', '/sitemap.xml', '/child'),
      '/child': urlset('/a'),
    });
    expect(site.paths()).toEqual(['/robots.txt', '/', '/sitemap.xml', '/index', '/child']);
    expect(pagesOf(result)).toEqual(['/a']);
  });

  it('none that robots.txt blocks, or that redirects to another site', async () => {
    const { site, result } = await discover((url) => ({
      '/robots.txt': 'User-agent: *\nDisallow: /private',
      '/sitemap.xml': index('/private.xml', '/moved.xml'),
      '/moved.xml': redirect(url('/map', 'other.test')),
    }));
    expect(site.paths()).toEqual(['/robots.txt', '/', '/sitemap.xml', '/moved.xml']);
    expect(filesOf(result).slice(1)).toEqual(['/private.xml robots-disallowed', '/moved.xml off-site']);
  });

  it('50 at most, one at a time', async () => {
    const open = { now: 0, most: 0 };
    const { site, result } = await discover({
      '/sitemap.xml': index(...numbered(60, '.xml')),
      '*': (response, { url }) => {
        open.most = Math.max(open.most, ++open.now);
        setImmediate(() => (open.now--, send(response, { body: urlset(`${url}.html`) })));
      },
    });
    expect(site.paths().filter((path) => path.endsWith('.xml'))).toHaveLength(50);
    expect(open.most).toBe(1);
    expect(result.discovery).toMatchObject({ hasMore: true, pages: { length: 49 } });
  });

  it("no more, and no other origin's robots.txt, once the site says to slow down", async () => {
    const { site, result } = await discover((url) => ({
      '/sitemap.xml': index('/1', '/2', '/3'),
      '/1': urlset(url('/a', 'www.site.test')),
      '/2': { status: 503, headers: { 'retry-after': '60' } },
    }));
    expect(site.paths()).toEqual(['/robots.txt', '/', '/sitemap.xml', '/1', '/2']);
    expect(result).toMatchObject({
      throttle: { retryAfterSeconds: 60 },
      discovery: { hasMore: true, pages: [{ robotsUnknown: true }] },
    });
  });
});

describe('the pages', () => {
  it.each([
    [5000, false, ['/1', '/2']],
    [5001, true, ['/1']],
  ])('are 5,000 of %d', async (count, hasMore, files) => {
    const { site, result } = await discover({
      '/sitemap.xml': index('/1', '/2'),
      '/1': urlset(...numbered(count)),
      '/2': urlset('/7'),
    });
    expect(result.discovery).toMatchObject({ hasMore, pages: { length: 5000 } });
    expect(site.paths().slice(3)).toEqual(files);
  });

  it('are judged by the robots.txt of their own origin', async () => {
    const { site, result } = await discover((url) => ({
      'site.test/robots.txt': 'User-agent: *\nDisallow: /a',
      'www.site.test/robots.txt': 'User-agent: GotAltBot\n\nDisallow: /b',
      '/sitemap.xml': urlset(url('/a'), url('/b'), url('/a', 'www.site.test'), url('/b', 'www.site.test')),
    }));
    expect(result.discovery.pages.map(({ blocked }) => blocked)).toEqual([true, false, false, true]);
    expect(result.discovery.pages[3].robotsRule).toEqual({
      rule: 'Disallow: /b',
      line: 3,
      robotsUrl: site.url('/robots.txt', 'www.site.test'),
    });
    expect(site.paths('www.site.test')).toEqual(['/robots.txt']);
  });

  it('cost four robots.txt files at most', async () => {
    const others = await Promise.all(numbered(5).map(() => startSite({})));
    const home = await startSite({ '/': page(), '/sitemap.xml': urlset(...others.map((other) => other.url('/a'))) });
    const { discovery } = await rig([home, ...others]).check('sitemap-discovery', home.url());
    expect(others.map((other) => other.requests.length)).toEqual([1, 1, 1, 0, 0]);
    expect(discovery.pages.map(({ robotsUnknown }) => robotsUnknown)).toEqual([false, false, false, true, true]);
  });

  it.each([
    ['plain', (text) => text],
    ['gzip', gzipSync],
  ])('are kept from the start of an oversized %s file, without the one that the limit cuts', async (_, pack) => {
    const { result } = await discover(
      (url) => ({
        '/sitemap.xml': { body: pack(`${url('/first')}${'\n'.repeat(940)}${url(`/${'x'.repeat(900)}`)}\n`) },
      }),
      { env: { GOTALT_SITEMAP_MAX_BYTES: '1000' } },
    );
    expect(result.discovery).toMatchObject({
      hasMore: true,
      files: [{ reason: 'too-large', format: 'text', entries: 1 }],
    });
    expect(pagesOf(result)).toEqual(['/first']);
  });

  it("are returned, and judged, when the check's time runs out", async () => {
    const { site, result } = await discover(
      {
        '/robots.txt': 'User-agent: *\nDisallow: /a',
        '/sitemap.xml': index('/1', '/2', '/3'),
        '/1': urlset('/a'),
        '/2': hang,
      },
      { env: { GOTALT_CHECK_TIMEOUT_MS: '4000' } },
    );
    expect(result).toMatchObject({
      status: 'CHECK_STATUS_COMPLETED',
      discovery: { hasMore: true, pages: [{ blocked: true }] },
    });
    expect(filesOf(result).at(-1)).toBe('/2 timeout');
    expect(site.paths()).not.toContain('/3');
  });
});
