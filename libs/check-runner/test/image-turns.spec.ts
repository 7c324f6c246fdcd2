import { makeReport, memoryFrom, turnsOf } from '@gotalt/page-changes';
import { renderTextReport } from '@gotalt/report';
import { page, picture } from '@gotalt/testing/scripted-site';
import { scene } from './rig.spec.helper';

const images = (paths) => page(paths.map((path) => `<img src="${path}" alt="A view of ${path.length} oaks">`).join(''));
const numbered = (count, from = 1) => Array.from({ length: count }, (_, n) => `/${n + from}.png`);
const MISSING = { status: 404 };

/** A page with these images, checked as monitoring would check it. */
async function monitored(paths, routes = {}) {
  const { site, check } = await scene({ '/robots.txt': '', '/': images(paths), '*': picture, ...routes });
  let last = {};
  const names = (list = []) => list.filter(({ imageUrl }) => imageUrl).map(({ imageUrl }) => nameOf(imageUrl));
  const nameOf = (url) => url.replace(site.url(), '/');

  async function next({ isExtra = false, planned = true } = {}) {
    const before = site.paths().length;
    const imagePlan = planned ? turnsOf(last.imageMemory ?? memoryFrom(last.report), isExtra) : undefined;
    last = makeReport(await check('monitoring', site.url(), { imagePlan }), last.report, last.imageMemory);
    // The first release kept no memory.
    if (!planned) last.imageMemory = undefined;
    const { newFindings, fixedFindings, newlyDetected, unconfirmedFindings, result, summary } = last.report;
    return {
      fetched: site
        .paths()
        .slice(before)
        .filter((path) => path.includes('.png')),
      changes: { new: names(newFindings), fixed: names(fixedFindings), detected: names(newlyDetected?.findings) },
      carried: names(unconfirmedFindings),
      seen: result.pages[0].totals.imagesSeen,
      summary,
    };
  }
  return { next, routes: site.routes, show: (shown) => void (site.routes['/'] = images(shown)) };
}

const only = (changes = {}) => ({ new: [], fixed: [], detected: [], ...changes });

it('sees every image in turn, six at a check', async () => {
  const { next } = await monitored(numbered(14));
  expect(await next()).toMatchObject({ fetched: numbered(6), seen: 6 });
  expect(await next()).toMatchObject({ fetched: numbered(6, 7), seen: 12 });
  expect(await next()).toMatchObject({ fetched: [...numbered(2, 13), ...numbered(4)], seen: 14 });
  expect(await next()).toMatchObject({ fetched: numbered(6, 5), seen: 14 });
});

it.each([
  ['this release', true],
  ['a release that took no turns', false],
])('finds a broken seventh image at the check after one by %s, and does not call it new', async (_, planned) => {
  const { next } = await monitored(numbered(7), { '/7.png': MISSING });
  await next({ planned });
  expect(await next()).toMatchObject({ changes: only({ detected: ['/7.png'] }), seen: 7 });
});

it('counts the fault of an image whose turn it is not, and calls it fixed once it has seen that', async () => {
  const { next, routes } = await monitored(numbered(12), { '/1.png': MISSING });
  await next();
  delete routes['/1.png'];
  const summary = expect.stringContaining('The page has 1 error');
  expect(await next()).toMatchObject({ changes: only(), carried: ['/1.png'], summary });
  expect(await next()).toMatchObject({ changes: only({ fixed: ['/1.png'] }), carried: [] });
});

it('calls a fault fixed when its image leaves the page', async () => {
  const { next, show } = await monitored(numbered(20), { '/1.png': MISSING });
  await next();
  show(numbered(19, 2));
  expect(await next()).toMatchObject({ changes: only({ fixed: ['/1.png'] }), seen: 11 });
});

it('calls new what the site added, even if its turn comes later, and what broke after it was seen', async () => {
  const { next, show, routes } = await monitored(numbered(12), { '/added.png': MISSING });
  await next();
  show([...numbered(12), '/added.png']);
  routes['/1.png'] = MISSING;
  expect((await next()).changes).toEqual(only());
  expect((await next()).changes).toEqual(only({ new: ['/added.png', '/1.png'] }));
});

it('keeps its place among images whose addresses change at every visit', async () => {
  const { next, show, routes } = await monitored([]);
  routes['*'] = (response, { url }) => response.writeHead(url.startsWith('/8.') ? 404 : 200).end(picture.body);
  const checks = [];
  for (const version of [1, 2, 3, 4]) {
    show(numbered(13).map((path) => `${path}?v=${version}`));
    checks.push(await next());
  }
  expect(checks.map(({ seen }) => seen)).toEqual([6, 12, 13, 13]);
  expect(checks.map(({ changes }) => changes)).toEqual([only(), only({ detected: ['/8.png?v=2'] }), only(), only()]);
});

it('takes turns among images that differ only in their query', async () => {
  const paths = numbered(8).map((_, id) => `/photo.png?id=${id}`);
  const { next } = await monitored(paths, { '/photo.png?id=7': MISSING });
  await next();
  expect(await next()).toMatchObject({ changes: only({ detected: [paths[7]] }), seen: 8 });
  for (let week = 0; week < 4; week++) expect((await next()).changes).toEqual(only());
});

it('is not held up by images that never answer well', async () => {
  const refused = Object.fromEntries(numbered(6).map((path) => [path, { status: 403 }]));
  const { next } = await monitored(numbered(8), refused);
  expect((await next()).seen).toBe(0);
  expect((await next()).seen).toBe(2);
});

it('goes back to a fault at an extra check, and on a page that gains six images a week', async () => {
  const { next, show } = await monitored(numbered(12), { '/12.png': MISSING });
  await next();
  await next();
  expect((await next({ isExtra: true })).fetched).toContain('/12.png');
  const fetched = [];
  for (const count of [18, 24, 30]) {
    show(numbered(count));
    fetched.push(...(await next()).fetched);
  }
  expect(fetched).toContain('/12.png');
});

it('reports no change of a broken data: image after a check that took no turns', async () => {
  const broken = `data:image/png;base64,${'QUJD'.repeat(100)}`;
  const { next, show } = await monitored([broken, ...numbered(12)]);
  expect((await next({ planned: false })).summary).toContain('1 error');
  for (let week = 0; week < 3; week++) expect((await next()).changes).toEqual(only());
  show(numbered(12));
  expect((await next()).changes.fixed).toHaveLength(1);
});

it.each([
  ['alt-text', "6 of the page's 8 images were inspected."],
  ['deep-audit', "6 of the page's 8 images were inspected."],
  ['research', "6 of the page's 8 images were inspected."],
  ['free-scan', "0 of the page's 8 images were inspected: this kind of check fetches none."],
])('says in a report of %s how many images were seen', async (kind, line) => {
  const { site, check } = await scene({ '/robots.txt': '', '/': images(numbered(8)), '*': picture });
  expect(renderTextReport(await check(kind, site.url()), { width: 100 })).toContain(line);
});
