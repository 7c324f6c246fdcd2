import { collectFetch } from '@gotalt/contracts';
import { waitFor } from '@gotalt/testing';
import { hang, page, picture, redirect, send } from '@gotalt/testing/scripted-site';
import { scene } from './rig.spec.helper';

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

function fetcher({ gateway }) {
  return (url, purpose) => collectFetch(gateway.fetch({ url, purpose }, new AbortController())).catch(() => undefined);
}

it("reads a site's own pages and images while other sites' robots.txt files redirect to a path of its that hangs", async () => {
  const { site, services, check } = await scene({
    'new.test/robots.txt': '',
    '/': page('<img src="/oak" alt="An oak">'),
    '/oak': picture,
    '/hangs': hang,
  });
  site.routes['/robots.txt'] = redirect(site.url('/hangs', 'new.test'));
  const fetch = fetcher(services);
  times(12, (n) => fetch(site.url('/', `old-${n}.test`), 'PURPOSE_ENTERED_PAGE'));
  await waitFor(() => site.requests.length === 12 + 5);

  expect(await check('alt-text', site.url('/', 'new.test'))).toMatchObject({ images: [{ width: 64 }] });
  expect(site.paths('new.test')).toEqual([...times(5, () => '/hangs'), '/robots.txt', '/', '/oak']);
});

it('gives up on images that wait for a host that has stalled, and inspects those of others meanwhile', async () => {
  const { site, services, check } = await scene({
    '/robots.txt': '',
    '/': page('<img src="/oak" alt="An oak">'),
    '/oak': picture,
    '*': hang,
  });
  const inspect = (n) =>
    services.images.inspectImage(
      { image: { url: site.url(`/${n}`, 'cdn.test') }, purpose: 'PURPOSE_PAGE_IMAGE' },
      new AbortController(),
    );
  const ended = [];
  times(110, (n) =>
    inspect(n).then(
      ({ result }) => ended.push(result),
      () => undefined,
    ),
  );
  await waitFor(() => site.requests.length === 5);

  expect((await check('alt-text', site.url())).images).toMatchObject([{ width: 64 }]);
  await waitFor(() => ended.length === 105);
  expect(ended[0]).toMatchObject({
    reason: 'timeout',
    findings: [],
    message: expect.stringContaining('Not requested'),
  });

  const borrowed = times(5, (n) => `<img src="${site.url(`/borrowed-${n}`, 'cdn.test')}" alt="An ash">`);
  site.routes['/borrower'] = page(`${borrowed.join('')}<img src="/oak" alt="An oak">`);
  const calls = jest.spyOn(services.images, 'inspectImage');
  const { images } = await check('alt-text', site.url('/borrower'));
  expect(images).toMatchObject([...times(5, () => ({ reason: 'timeout', findings: [] })), { width: 64 }]);
  expect(calls).toHaveBeenCalledTimes(2);
  expect(site.paths('cdn.test')).toHaveLength(5);
});

it("asks one domain's sites sixteen things at once", async () => {
  const waiting = [];
  const { site, services } = await scene({
    '/robots.txt': '',
    '/': (response) => waiting.push(response),
    '/other': page(),
  });
  const fetch = fetcher(services);
  const fetches = times(40, (n) => fetch(site.url('/', `sub-${n}.oak.test`), 'PURPOSE_ENTERED_PAGE'));
  await waitFor(() => site.requests.length === 40 + 16);
  expect((await fetch(site.url('/other', 'ash.test'), 'PURPOSE_ENTERED_PAGE')).outcome.httpStatus).toBe(200);
  expect(waiting).toHaveLength(16);

  site.routes['/'] = page();
  for (const response of waiting) send(response, {});
  expect((await Promise.all(fetches)).map(({ outcome }) => outcome.httpStatus)).toEqual(times(40, () => 200));
});

describe('a robots.txt that is built to be slow', () => {
  const rules = times(
    8000,
    (n) => `Allow: /*${n.toString(2).replaceAll('0', 'a').replaceAll('1', 'b')}aaaaaaaaaaaaaaaaaa`,
  );
  const robots = `User-agent: GotAltBot\n${rules.join('\n')}`;
  const path = `/${times(550, (n) => (8192 + n * 14).toString(2).replaceAll('0', 'a').replaceAll('1', 'b')).join('')}`;

  it('refuses the address, even for a person', async () => {
    const { site, check } = await scene({ '/robots.txt': robots, '*': page() });
    expect(await check('headings', site.url(path))).toMatchObject({ reason: 'robots-unreadable', cause: 'too-large' });
    expect(await check('headings', site.url('/short'))).toMatchObject({ reason: '' });
    expect(site.paths()).toEqual(['/robots.txt', '/short']);
  });

  it('gets no listed page called allowed', async () => {
    const { site, check } = await scene({ '/robots.txt': robots, '/': page() });
    site.routes['/sitemap.xml'] = { body: times(400, (n) => site.url(`${path}${n}`)).join('\n') };
    const { discovery } = await check('sitemap-discovery', site.url());
    expect(discovery).toMatchObject({ hasMore: true });
    expect(new Set(discovery.pages.map(({ robotsUnknown }) => robotsUnknown))).toEqual(new Set([true]));
  });
});
