import { DAY_MS } from '@gotalt/crawl-policy';
import { page, picture, send } from '@gotalt/testing/scripted-site';
import { scene } from './rig.spec.helper';

const LAST_YEAR = 'Mon, 05 Jan 2015 10:00:00 GMT';
const PLAN = { imagePlan: {} };

/** Checks a page and its image twice, handing on what the first check learnt. Returns the second's conditions. */
async function conditionsAfter(headers, { kind = 'monitoring', edit = () => undefined } = {}) {
  const answer = (body) => (response) => send(response, { headers: headers(), body });
  const { site, check } = await scene({
    '/robots.txt': '',
    '/': answer(page('<img src="/oak" alt="An oak">')),
    '/oak': answer(picture.body),
  });
  const first = await check('monitoring', site.url(), PLAN);
  const knowledge = first.knowledge && { ...first.knowledge, page: first.pages[0] };
  const known = first.images.flatMap((image) => image.knowledge ?? []);
  edit(knowledge, known[0]);
  await check(kind, site.url(), { knowledge, imagePlan: { known } });
  return site.requests.slice(-2).map((seen) => seen.headers['if-none-match'] ?? seen.headers['if-modified-since']);
}

it.each([
  ['an ETag before a date', () => ({ etag: 'W/"a"', 'last-modified': LAST_YEAR }), 'W/"a"'],
  ['a date', () => ({ 'last-modified': LAST_YEAR }), LAST_YEAR],
  ['no date from the second of the answer', () => ({ 'last-modified': LAST_YEAR, date: LAST_YEAR }), undefined],
  ['nothing that is not to be stored', () => ({ etag: '"a"', 'cache-control': 'private, no-store' }), undefined],
  ['no endless ETag', () => ({ etag: `"${'a'.repeat(500)}"` }), undefined],
])('sends back %s', async (_name, headers, condition) => {
  expect(await conditionsAfter(headers)).toEqual([condition, condition]);
});

const eachValidator =
  (fields) =>
  (...known) =>
    known.forEach(({ validator }) => Object.assign(validator, fields));

it.each([
  ['for any kind but monitoring', { kind: 'research' }],
  ['after nine weeks', { edit: eachValidator({ readAt: new Date(Date.now() - 63 * DAY_MS).toISOString() }) }],
  ['that would end its header line', { edit: eachValidator({ etag: '"a"\r\nCookie: b' }) }],
  [
    'that was learnt under other rules',
    { edit: ({ page }, image) => void ([page.edition, image.edition] = [{ number: 1 }, 1]) },
  ],
])('sends no validator %s', async (_name, options) => {
  expect(await conditionsAfter(() => ({ etag: '"a"' }), options)).toEqual([undefined, undefined]);
});

it('takes a 304 that it did not ask for as an error', async () => {
  const { site, check } = await scene({ '/robots.txt': '', '/': { status: 304 } });
  expect(await check('monitoring', site.url(), PLAN)).toMatchObject({ reason: 'http-error' });
});

it('makes a thumbnail only of an image that is at fault', async () => {
  const html = page('<img src="/a" alt="An oak"><img src="/b">');
  const { site, check } = await scene({ '/robots.txt': '', '/': html, '*': picture });
  const { images } = await check('monitoring', site.url(), PLAN);
  expect(images.map(({ thumbnail }) => thumbnail !== '')).toEqual([false, true]);
});

it('audits a page with no validator again only if more than its nonce has changed', async () => {
  let [nonce, button] = [0, '<button></button>'];
  const links = Array.from({ length: 11 }, (_, n) => `<a href="/${n}">Oak number ${n}</a>`).join('');
  const { site, check } = await scene({
    '/robots.txt': '',
    '/': (response) => send(response, { body: page(`<script nonce="${nonce++}"></script>${links}${button}`) }),
  });
  const first = await check('monitoring', site.url(), PLAN);
  const knowledge = { ...first.knowledge, page: { ...first.pages[0], title: 'As it was known' } };
  const again = async () => (await check('monitoring', site.url(), { ...PLAN, knowledge })).pages[0];
  expect(await again()).toMatchObject({ title: 'As it was known', findings: [{ rule: 'button-name' }] });
  button = '<button>Plant</button>';
  expect(await again()).toMatchObject({ title: first.pages[0].title, findings: [] });
});
