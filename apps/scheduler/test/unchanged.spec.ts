import { crc32 } from 'node:zlib';
import { DAY_MS } from '@gotalt/crawl-policy';
import { page, picture, redirect, send } from '@gotalt/testing/scripted-site';
import sharp from 'sharp';
import { WEEK_MS } from './customer.spec.helper';
import { NO_CHANGE, watching } from './real-checks.spec.helper';
import { useRedis } from './rig.spec.helper';

const held = useRedis();

let whole;
beforeEach(() => (whole = []));
/** The paths that were sent whole since the last call. */
const sentWhole = () => whole.splice(0);

/** Answers as a server that gives ETags does. */
function tagged(body, etag = `"${crc32(body)}"`) {
  return (response, { headers, url }) => {
    if (headers['if-none-match'] === etag) return send(response, { status: 304, headers: { etag } });
    whole.push(url);
    return send(response, { headers: { etag }, body });
  };
}

const OAK = '<img src="/oak.svg" alt="An oak in winter">';
const spacer = () =>
  sharp({ create: { width: 1, height: 1, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
const rulesOf = async (acme) => (await acme.report()).issues.map(({ rule }) => rule).sort();

it('downloads nothing that has not changed, and keeps its findings', async () => {
  const html = page(`${OAK}<button></button><img src="/dot.png" alt="A red dot">`);
  const acme = await watching(held.redis, {
    '/': tagged(html),
    '/oak.svg': tagged(picture.body),
    '/dot.png': tagged(await spacer()),
  });
  await acme.monitor(['/']);
  expect(sentWhole()).toEqual(['/', '/oak.svg', '/dot.png']);
  const since = acme.time();
  for (let week = 0; week < 2; week++) expect(await acme.pass(WEEK_MS)).toEqual(['/', '/oak.svg', '/dot.png']);

  expect(sentWhole()).toEqual([]);
  expect(await rulesOf(acme)).toEqual(['button-name', 'image-spacer-alt']);
  expect(await acme.changes(since)).toEqual(NO_CHANGE);
  const { page: state, report } = await acme.client.report('acme', acme.url('/'));
  expect(state).toMatchObject({ status: 'PAGE_STATUS_CHECKED', imagesSeen: 2 });
  expect(report.result).toMatchObject({
    knowledge: undefined,
    pages: [{ httpStatus: 200 }],
    images: [{ width: 64 }, { width: 1 }],
  });
});

it('notices a replaced and a deleted image in an extra check of a page that has not changed', async () => {
  const html = page(`${OAK}<img src="/ash.svg" alt="An ash in spring">`);
  const acme = await watching(held.redis, { '/': tagged(html), '*': tagged(picture.body) });
  await acme.monitor(['/']);
  Object.assign(acme.routes, { '/oak.svg': tagged(await spacer()), '/ash.svg': { status: 404 } });
  await acme.client.checkNow('acme', { site: 'oak.test' });
  await acme.pass();
  expect(await rulesOf(acme)).toEqual(['image-broken', 'image-spacer-alt']);
});

it('goes on to the seventh image of a page that has not changed', async () => {
  const images = [1, 2, 3, 4, 5, 6, 7].map((n) => `<img src="/${n}.svg" alt="Oak number ${n}">`).join('');
  const acme = await watching(held.redis, { '/': tagged(page(images)), '/7.svg': { status: 404 } });
  await acme.monitor(['/']);
  await acme.pass(WEEK_MS);
  expect([sentWhole(), await rulesOf(acme)]).toEqual([['/'], ['image-broken']]);
});

it('judges a known image by the alt text that it has now', async () => {
  const acme = await watching(held.redis, {
    '/': page('<img src="/dot.png" alt="A red dot">'),
    '/dot.png': tagged(await spacer()),
  });
  await acme.monitor(['/']);
  expect([sentWhole(), await rulesOf(acme)]).toEqual([['/dot.png'], ['image-spacer-alt']]);
  acme.routes['/'] = page('<img src="/dot.png" alt="">');
  await acme.pass(WEEK_MS);
  expect([sentWhole(), await rulesOf(acme)]).toEqual([[], []]);
});

it('downloads a known image once more for the thumbnail of a new fault', async () => {
  const acme = await watching(held.redis, { '/': page(OAK), '/oak.svg': tagged(picture.body) });
  await acme.monitor(['/']);
  acme.routes['/'] = page('<img src="/oak.svg">');
  for (let week = 0; week < 3; week++) await acme.pass(WEEK_MS);
  expect(sentWhole()).toEqual(['/oak.svg', '/oak.svg']);
  expect((await acme.report()).issues).toMatchObject([
    { rule: 'image-alt', thumbnail: expect.stringMatching(/^data:image/) },
  ]);
});

it("shares what it knows between a site's pages, and not between accounts", async () => {
  const decorative = page('<img src="/oak.svg" alt="">');
  const acme = await watching(held.redis, {
    '/a': page(OAK),
    '/b': decorative,
    '/c': page(OAK),
    '/oak.svg': tagged(picture.body),
  });
  await acme.monitor(['/a', '/b']);
  await acme.pass(2 * DAY_MS);
  await acme.monitor(['/c']);
  expect(sentWhole()).toEqual(['/oak.svg']);
  await acme.monitor(['/a'], 'other');
  expect(sentWhole()).toEqual(['/oak.svg']);
});

it('sends a validator only to the address that gave it', async () => {
  const acme = await watching(held.redis, {
    '/': redirect('/one'),
    '/one': tagged(page(), '"same"'),
    '/two': tagged(page('<button></button>'), '"same"'),
  });
  await acme.monitor(['/']);
  await acme.pass(WEEK_MS);
  acme.routes['/'] = redirect('/two');
  await acme.pass(WEEK_MS);
  expect([sentWhole(), await rulesOf(acme)]).toEqual([['/one', '/two'], ['button-name']]);
});
