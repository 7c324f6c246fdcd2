import { fakeClock } from '@gotalt/testing';
import { page, redirect } from '@gotalt/testing/scripted-site';
import { scene } from './rig.spec.helper';

/** Checks a page turn by turn, as the scheduler would, and notes what was asked in each. */
async function inTurns({ site, check }, url, beforeTurn = () => undefined) {
  const turns = [];
  let result;
  for (let turn = { site: 'oak.test' }; turn; turn = result.nextTurn) {
    beforeTurn(turn);
    result = await check('monitoring', url, { turn });
    turns.push([turn.site, ...site.requests.splice(0).map(({ host, path }) => host + path)].join(' '));
  }
  return { turns, result };
}

it('asks the site at the end of a redirect only in its own turn, robots.txt included', async () => {
  const stage = await scene({ 'elm.test/new': page() });
  const { site, records } = stage;
  site.routes['oak.test/'] = redirect(site.url('/old', 'www.oak.test'));
  site.routes['www.oak.test/old'] = redirect(site.url('/new', 'elm.test'));
  const { turns, result } = await inTurns(stage, site.url('/', 'oak.test'));
  expect(turns).toEqual([
    'oak.test oak.test/robots.txt oak.test/ www.oak.test/robots.txt www.oak.test/old',
    'elm.test elm.test/robots.txt elm.test/new',
  ]);
  expect(result.pages).toMatchObject([
    { status: 'CHECK_STATUS_COMPLETED', url: site.url('/', 'oak.test'), endedOffSite: true },
  ]);
  expect(records.at(-1).redirectedFrom).toBe(site.url('/old', 'www.oak.test'));
  expect((await inTurns(stage, site.url('/', 'oak.test'))).turns[1]).toBe('elm.test elm.test/new');
});

it("waits for the other site's turn when robots.txt redirects there too", async () => {
  const clock = fakeClock();
  const stage = await scene({ 'elm.test/': page() }, { now: clock.now });
  const { site, services } = stage;
  site.routes['oak.test/robots.txt'] = site.routes['oak.test/'] = redirect(site.url('/', 'elm.test'));
  const { turns, result } = await inTurns(stage, site.url('/', 'oak.test'), ({ robots }) =>
    clock.advance(robots ? 1_800_000 : 0),
  );
  expect(turns).toEqual([
    'oak.test oak.test/robots.txt',
    'elm.test elm.test/',
    'oak.test oak.test/',
    'elm.test elm.test/robots.txt elm.test/',
  ]);
  expect(result.status).toBe('CHECK_STATUS_COMPLETED');

  // The half hour of waiting counts toward the hour for which the file is kept.
  const ask = { url: site.url('/', 'oak.test'), freshness: 'FRESHNESS_KEPT_ONLY' };
  const { copy } = await services.robots.getRobots(ask, new AbortController());
  expect(Math.round((Date.parse(copy.expiresAt) - clock.now()) / 60_000)).toBe(30);
});

it('counts redirects over all turns', async () => {
  const stage = await scene({});
  const { site } = stage;
  site.routes['oak.test/'] = redirect(site.url('/', 'elm.test'));
  site.routes['elm.test/'] = redirect(site.url('/', 'oak.test'));
  const { turns, result } = await inTurns(stage, site.url('/', 'oak.test'));
  expect([turns.length, result.reason]).toEqual([5, 'too-many-redirects']);
});

it("does not request a redirect's target whose robots.txt answers 429, and reports one answer", async () => {
  const stage = await scene({ 'elm.test/robots.txt': { status: 429 }, 'elm.test/': page() });
  const { site } = stage;
  site.routes['oak.test/'] = redirect(site.url('/', 'elm.test'));
  const first = await inTurns(stage, site.url('/', 'oak.test'));
  const second = await inTurns(stage, site.url('/', 'oak.test'));
  expect([first.turns[1], second.turns]).toEqual(['elm.test elm.test/robots.txt', ['oak.test oak.test/']]);
  expect(first.result.throttle).toMatchObject({ site: 'elm.test', answeredAt: expect.any(String) });
  expect(second.result.throttle).toEqual(first.result.throttle);
});

it("takes no turn from a person's request", async () => {
  const { site, check } = await scene({ '/': page() });
  const turn = { site: 'elm.test', page: { url: site.url('/', 'elm.test'), beganAt: new Date().toISOString() } };
  expect((await check('headings', site.url(), { turn })).status).toBe('CHECK_STATUS_COMPLETED');
  expect(site.paths('elm.test')).toEqual([]);
});

it("caps people's checks of a site that has just answered 429, through a redirect too", async () => {
  const clock = fakeClock();
  const { site, check } = await scene({ 'elm.test/': { status: 429 } }, { now: clock.now });
  site.routes['oak.test/'] = redirect(site.url('/', 'elm.test'));
  const ask = (requestId, host) => check('headings', site.url('/', host), { requestId });
  await ask('first', 'elm.test');
  for (const result of [await ask('direct', 'elm.test'), await ask('redirected', 'oak.test')]) {
    expect(result).toMatchObject({ reason: 'throttled', throttle: undefined });
  }
  clock.advance(2250);
  await ask('later', 'elm.test');
  expect(site.paths('elm.test')).toEqual(['/robots.txt', '/', '/']);
});
