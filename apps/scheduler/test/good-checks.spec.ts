import { DAY_MS, HOUR_MS, MINUTE_MS } from '@gotalt/crawl-policy';
import { page, redirect } from '@gotalt/testing/scripted-site';
import { FIELD, MENU, WEEK_MS } from './customer.spec.helper';
import { NO_CHANGE, watching } from './real-checks.spec.helper';
import { useRedis } from './rig.spec.helper';

jest.setTimeout(60_000);
const held = useRedis();

const LINKS = '<nav><a href="/plants">Plants</a><a href="/visit">Visit</a><a href="/shop">Shop</a></nav>';
const HOME = page(`${LINKS}${MENU}${FIELD}<p>${'An oak grows slowly. '.repeat(40)}</p>`);
const notice = (title, body = '') => `<html><title>${title}</title><h1>${title}</h1>${body}`;
// "We will be back soon", in a language of which no phrase is known.
const FOREIGN = notice('Tutarudi hivi karibuni', '<p>Tovuti inafanyiwa matengenezo.</p>');

async function monitored(routes = { '/': HOME }) {
  const acme = await watching(held.redis, routes);
  await acme.monitor(Object.keys(routes));
  const { open, issues } = await acme.report();
  expect(open.errors).toBeGreaterThan(0);

  /** The next weekly check, and its retries. */
  async function nextWeek() {
    const asked = [];
    for (const ms of [WEEK_MS, 15 * MINUTE_MS, 2 * HOUR_MS, 12 * HOUR_MS]) asked.push(...(await acme.pass(ms)));
    return asked;
  }
  return { ...acme, nextWeek, since: acme.time(), before: { open, issues } };
}

describe('a stand-in', () => {
  it.each([
    ['maintenance', notice('We will be back soon', '<img src="/cone.png">')],
    ['block-page', notice('Request Rejected')],
    ['not-found', notice('404: Page not found')],
    ['redirect-stub', '<html><meta http-equiv="refresh" content="0;url=/en/">'],
    ['unfamiliar-page', FOREIGN],
    ['unfamiliar-page', redirect('/elsewhere')],
  ])('is named %s and tried again, and neither it nor its end changes an issue', async (reason, standIn) => {
    const { routes, nextWeek, page, report, changes, since, before } = await monitored();
    Object.assign(routes, { '/': standIn, '/elsewhere': FOREIGN });
    const asked = await nextWeek();
    expect(asked.filter((path) => path !== '/elsewhere')).toEqual(['/', '/', '/', '/']);
    expect(await page('/')).toMatchObject({ status: 'PAGE_STATUS_FAILED', reason, fixedFindings: 0 });
    expect(await report()).toMatchObject({ ...before, unread: [{ reason, pages: 1 }] });

    routes['/'] = HOME;
    await nextWeek();
    expect(await report()).toMatchObject({ ...before, unread: [] });
    expect(await changes(since)).toEqual(NO_CHANGE);
  });

  it("gives no report at a page's first check, and says where a stub leads", async () => {
    const acme = await watching(held.redis, { '/': '<html><meta http-equiv="refresh" content="0;url=/en/">' });
    await acme.monitor(['/']);
    expect((await acme.page('/')).message).toContain(acme.url('/en/'));
    expect((await acme.report()).issues).toEqual([]);
  });

  it('that is unknown and stays for weeks still fixes nothing, and nothing is new when it ends', async () => {
    const { routes, nextWeek, report, changes, since, before } = await monitored();
    routes['/'] = FOREIGN;
    for (let week = 0; week < 3; week++) await nextWeek();
    expect(await changes(since)).toEqual(NO_CHANGE);
    routes['/'] = HOME;
    await nextWeek();
    expect(await changes(since)).toEqual(NO_CHANGE);
    expect((await report()).issues.map(({ id }) => id).sort()).toEqual(before.issues.map(({ id }) => id).sort());
  });
});

it('accepts a sparse redesign when it is seen again', async () => {
  const { routes, pass, page: pageAt, changes, since } = await monitored();
  routes['/'] = page(
    '<header><ul class="pills"><li><a href="/a">Trees</a><li><a href="/b">Hours</a></ul></header>',
    'Hi',
  )
    .replace('Oaks grow slowly', 'Trees for all')
    .replace(/<main>(.*)(<header>.*<\/header>)/s, '$2<main>$1');
  await pass(WEEK_MS);
  expect(await pageAt('/')).toMatchObject({ reason: 'unfamiliar-page' });
  await pass(15 * MINUTE_MS);
  expect(await pageAt('/')).toMatchObject({ status: 'PAGE_STATUS_CHECKED', errors: 0 });
  expect((await changes(since)).fixed).toContain('button-name');
});

describe('a page that is deleted', () => {
  const routes = { '/': page(MENU), '/old': page(MENU + FIELD + '<img src="/oak.png" alt="An oak in a field">') };

  it.each([404, 410])('is gone once it has answered %i through its retries, and fixes nothing', async (status) => {
    const acme = await monitored(routes);
    const { pass, report, changes, since, before } = acme;
    acme.routes['/old'] = { status };
    for (const ms of [WEEK_MS, 15 * MINUTE_MS, 2 * HOUR_MS]) await pass(ms);
    expect(await report()).toMatchObject({ ...before, pageCount: 2, gonePages: 0, images: 1 });

    await pass(12 * HOUR_MS);
    expect(await acme.page('/old')).toMatchObject({ reason: 'gone', errors: 0 });
    const issues = [{ rule: 'button-name', pageCount: 1 }];
    expect(await report()).toMatchObject({ issues, pageCount: 1, gonePages: 1, unread: [], images: 0 });
    expect(await changes(since)).toEqual(NO_CHANGE);
    expect((await acme.nextWeek()).sort()).toEqual(['/', '/old']);
  });

  it('comes back with the issues that it had, none of them new', async () => {
    const acme = await monitored(routes);
    acme.routes['/old'] = { status: 404 };
    await acme.nextWeek();
    const whileGone = acme.time();
    acme.routes['/old'] = routes['/old'];
    await acme.nextWeek();
    const issues = acme.before.issues.map(({ id, pageCount }) => ({ id, pageCount }));
    expect(await acme.report()).toMatchObject({ issues, pageCount: 2, gonePages: 0, imagesSeen: 1 });
    for (const time of [acme.since, whileGone]) expect(await acme.changes(time)).toEqual(NO_CHANGE);
  });

  it('is not gone if a try met another answer', async () => {
    const acme = await monitored(routes);
    for (const [ms, status] of [
      [WEEK_MS, 404],
      [15 * MINUTE_MS, 500],
      [2 * HOUR_MS, 404],
      [DAY_MS, 404],
    ]) {
      acme.routes['/old'] = { status };
      await acme.pass(ms);
    }
    expect(await acme.report()).toMatchObject({ ...acme.before, gonePages: 0 });
  });
});
