import { DAY_MS } from '@gotalt/crawl-policy';
import { page, send } from '@gotalt/testing/scripted-site';
import { all, WEEK_MS } from './customer.spec.helper';
import { NO_CHANGE, watching } from './real-checks.spec.helper';
import { useRedis } from './rig.spec.helper';

jest.setTimeout(60_000);
const held = useRedis();

const MISSING = { status: 404 };
const numbered = (count, name = '') => Array.from({ length: count }, (_, n) => `/${name}${n + 1}.png`);
const showing = (paths) => page(paths.map((path, n) => `<img src="${path}" alt="A row of ${n + 2} oaks">`).join(''));
const imagesIn = (paths) => paths.filter((path) => path.endsWith('.png'));

const TEMPLATE = numbered(5, 'template');
/** Pages that each have the template's five images, and one of their own. */
const site = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`/p${n}`, showing([...TEMPLATE, `/own${n}.png`])]));

it('finds a broken seventh image at the next check, also on a page that would answer 304', async () => {
  const headers = { etag: '"1"', 'content-type': 'text/html' };
  const unchanged = (response, request) =>
    send(response, request.headers['if-none-match'] ? { status: 304 } : { headers, body: showing(numbered(7)) });
  const acme = await watching(held.redis, { '/': unchanged, '/7.png': MISSING });
  await acme.monitor(['/']);
  expect(await acme.report()).toMatchObject({ images: 7, imagesSeen: 6, issues: [] });

  const since = acme.time();
  await acme.pass(WEEK_MS);
  expect(await acme.report()).toMatchObject({ images: 7, imagesSeen: 7, issues: [{ imageUrl: acme.url('/7.png') }] });
  expect(await acme.changes(since)).toEqual({ ...NO_CHANGE, detected: ['image-broken'] });
});

it("fetches each of a template's images once a week, and counts its fault on every page", async () => {
  const acme = await watching(held.redis, { ...site(10), [TEMPLATE[0]]: MISSING });
  expect(imagesIn(await acme.monitor(Object.keys(site(10))))).toHaveLength(15);
  const issues = [{ rule: 'image-broken', pageCount: 10 }];
  expect(await acme.report()).toMatchObject({ images: 60, imagesSeen: 60, issues });

  const since = acme.time();
  acme.routes[TEMPLATE[0]] = undefined;
  acme.routes[TEMPLATE[1]] = MISSING;
  expect(imagesIn(await acme.pass(WEEK_MS))).toHaveLength(15);
  expect(await acme.report()).toMatchObject({ issues });
  expect(await acme.changes(since)).toEqual({ ...NO_CHANGE, new: ['image-broken'], fixed: ['image-broken'] });
});

it('looks again at a shared image in an extra check, once', async () => {
  const acme = await watching(held.redis, { ...site(3), [TEMPLATE[0]]: MISSING });
  await acme.monitor(Object.keys(site(3)));
  acme.routes[TEMPLATE[0]] = undefined;
  await acme.client.checkNow('acme', { site: 'oak.test' });
  expect(imagesIn(await acme.pass())).toHaveLength(8);
  expect((await acme.report()).issues).toEqual([]);
});

it('does not call an image fixed while its server fails', async () => {
  const acme = await watching(held.redis, { ...site(2), [TEMPLATE[0]]: MISSING });
  await acme.monitor(Object.keys(site(2)));
  const since = acme.time();
  acme.routes[TEMPLATE[0]] = { status: 500 };
  await acme.pass(WEEK_MS);
  expect((await acme.changes(since)).fixed).toEqual([]);
  expect((await acme.report()).issues[0]).toMatchObject({ rule: 'image-broken', pageCount: 2 });
});

it('gives the issue of an image a thumbnail when its turn comes, and keeps it', async () => {
  const html = showing(numbered(13)).replace(' alt="A row of 8 oaks"', '');
  const acme = await watching(held.redis, { '/': html });
  await acme.monitor(['/']);
  for (let week = 0; week < 2; week++) {
    await acme.pass(WEEK_MS);
    const thumbnail = expect.stringMatching(/^data:image\/webp;base64,/);
    expect((await acme.report()).issues).toMatchObject([{ rule: 'image-alt', thumbnail }]);
  }
});

it('takes what it knows of images through an export, and erases it with the account', async () => {
  const routes = { ...site(3), '/gallery': showing(numbered(12)) };
  const { client, monitor, pass } = await watching(held.redis, routes);
  await monitor(['/p0', '/p1', '/gallery']);
  const records = await all(client.exportRecords());
  await client.removeAccount('acme');
  expect(await held.redis.keys('*acme*')).toEqual([]);

  await client.importRecords(records);
  expect(imagesIn(await monitor(['/p2']))).toEqual(['/own2.png']);
  expect(await pass(WEEK_MS)).toEqual(expect.arrayContaining(numbered(12).slice(6)));
});

it("shares nothing between accounts, and forgets a site's images after a day", async () => {
  const { monitor, pass } = await watching(held.redis, site(3));
  await monitor(['/p0', '/p1']);
  expect(imagesIn(await monitor(['/p0'], 'other'))).toHaveLength(6);
  await pass(DAY_MS);
  expect(imagesIn(await monitor(['/p2']))).toHaveLength(6);
});

it('keeps no more as a page goes through ever new images', async () => {
  const acme = await watching(held.redis, { '/p0': page() });
  const sizes = [];
  for (const week of 'abcdef') {
    acme.routes['/'] = showing(numbered(600, week));
    await (sizes.length === 0 ? acme.monitor(['/', '/p0']) : acme.pass(WEEK_MS));
    const records = await all(acme.client.exportRecords());
    const ofPages = records.flatMap(({ page }) => page?.state.imageMemory.images ?? []);
    sizes.push([ofPages.length, records.flatMap(({ watch }) => watch?.sharedImages.images ?? []).length]);
  }
  expect(sizes).toEqual(Array(6).fill([500, 6]));
});
