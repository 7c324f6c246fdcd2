import { HOUR_MS } from '@gotalt/crawl-policy';
import { Status } from 'nice-grpc-common';
import { all, audited, customer, FIELD, MENU, photo } from '../../test/customer.spec.helper';
import { ended } from '../../test/results.spec.helper';
import { useRedis } from '../../test/rig.spec.helper';

const held = useRedis();
const [A, B, C] = ['a', 'b', 'c'].map((name) => `https://oak.test/${name}`);
const NO_CHANGE = { newIssues: [], fixedIssues: [], newlyDetectedIssues: [] };
const onEach = (body) => ({ [A]: body, [B]: body, [C]: body });

async function withPages(pages) {
  const acme = customer(held.redis);
  const began = acme.time();
  await acme.monitor(pages);
  return { ...acme, began, first: await acme.report() };
}

it("is one for a template's fault, and comes before those that are milder or on fewer pages", async () => {
  const vague = '<a href="/more">Click here</a>';
  const { first, client } = await withPages({ ...onEach(MENU + vague), [B]: MENU + vague + photo('oak') });
  expect(first.issues).toMatchObject([
    { rule: 'button-name', severity: 'SEVERITY_ERROR', pageCount: 3, pages: [A, B, C], advice: expect.any(String) },
    { rule: 'image-alt', pageCount: 1, pages: [B] },
    { severity: 'SEVERITY_WARNING', pageCount: 3 },
  ]);
  expect(first).toMatchObject({ pageCount: 3, open: { errors: 2, warnings: 1 }, changes: NO_CHANGE });

  const part = await client.listIssuePages('acme', 'oak.test', first.issues[0].id, { pageSize: 2 });
  const rest = await client.listIssuePages('acme', 'oak.test', first.issues[0].id, { pageToken: part.nextPageToken });
  expect([[...part.urls, ...rest.urls].sort(), rest.nextPageToken]).toEqual([[A, B, C], '']);
});

it('keeps its id and its first sight until it is fixed on every page', async () => {
  const { first, began, nextWeek, report, changes } = await withPages(onEach(MENU));
  const [{ id, firstSeenAt }] = first.issues;
  await nextWeek({ [A]: '', [B]: '' });
  expect(await report()).toMatchObject({ issues: [{ id, firstSeenAt, pages: [C] }], changes: NO_CHANGE });

  await nextWeek({ [C]: '' });
  expect((await report()).issues).toEqual([]);
  expect((await changes(began)).fixedIssues).toMatchObject([{ id, firstSeenAt, pageCount: 3, pages: [C] }]);
});

it('outlasts a restyle, and takes in a page that is added afterwards', async () => {
  const button = (style) => `<nav><button class="btn btn-${style}"></button></nav>`;
  const { first, began, nextWeek, monitor, report, changes } = await withPages({ [A]: button('primary') });
  await nextWeek({ [A]: `<div>${button('success')}</div>` });
  await monitor({ [B]: `<div>${button('success')}</div>` });
  expect((await report()).issues).toMatchObject([
    { id: first.issues[0].id, pageCount: 2, snippet: expect.stringContaining('success') },
  ]);
  expect(await changes(began)).toMatchObject(NO_CHANGE);
});

it('is neither fixed by a failed check nor by removing its page', async () => {
  const { client, began, nextWeek, report, changes } = await withPages({ [A]: MENU, [B]: FIELD });
  await nextWeek({ [A]: ended('tls') });
  await client.removePages('acme', [B]);
  expect(await report()).toMatchObject({
    issues: [{ rule: 'button-name' }],
    unread: [{ reason: 'tls', pages: 1 }],
    unreadPages: { tls: [{ url: A }] },
  });
  expect(await changes(began)).toMatchObject(NO_CHANGE);
});

it('is newly detected, and not new, when a later release finds it', async () => {
  const { began, nextWeek, changes } = await withPages({ [A]: MENU });
  const later = audited(A, FIELD);
  later.pages[0].edition = { number: 1000, readAlikeSince: 1000 };
  await nextWeek({ [A]: later });
  expect(await changes(began)).toMatchObject({ ...NO_CHANGE, newlyDetectedIssues: [{ pages: [A] }] });
});

describe('changes', () => {
  it("hold what an extra check found, whatever the week's check says afterwards", async () => {
    const { client, began, web, pass, nextWeek, changes } = await withPages({ [A]: '' });
    web[A] = FIELD;
    await client.checkNow('acme', { site: A });
    await pass(HOUR_MS);
    await nextWeek();
    expect((await client.list('acme')).pages[0].newFindings).toBe(0);
    expect(await changes(began)).toMatchObject({ newCount: 1, fixedCount: 0 });
  });

  it('are net between any two times, as the trend is for each week', async () => {
    const { time, nextWeek, changes, report } = await withPages({ [A]: '' });
    const times = [time()];
    for (const body of [FIELD, '', FIELD, FIELD]) {
      await nextWeek({ [A]: body });
      times.push(time());
    }
    const between = async (from, to) => {
      const { newCount, fixedCount } = await changes(times[from], times[to]);
      return [newCount, fixedCount];
    };
    expect([await between(0, 1), await between(1, 2), await between(0, 4)]).toEqual([
      [1, 0],
      [0, 1],
      [1, 0],
    ]);
    expect([await between(0, 2), await between(1, 3), await between(3, 4)]).toEqual([
      [0, 0],
      [0, 0],
      [0, 0],
    ]);
    expect(
      (await report()).trend.map(({ open, newIssues, fixedIssues }) => [open.errors, newIssues, fixedIssues]),
    ).toEqual([
      [0, 0, 0],
      [1, 1, 0],
      [0, 0, 1],
      [1, 1, 0],
      [1, 0, 0],
    ]);
  });

  it('come in parts, each once, over more sites and issues than one part holds', async () => {
    const { client, monitor, time, nextWeek } = customer(held.redis);
    const photos = (page) => Array.from({ length: 15 }, (_, at) => photo(`oak-${page}-${at}`)).join('');
    const small = Array.from({ length: 105 }, (_, at) => [`https://site-${at}.test/`, FIELD]);
    const large = Array.from({ length: 40 }, (_, at) => [`https://site-50.test/${at}`, photos(at)]);
    await monitor(Object.fromEntries([...small, ...large].map(([url]) => [url, ''])));
    const since = time();
    await nextWeek(Object.fromEntries([...small, ...large]));

    const parts = await all(client.listAllChanges('acme', { since }));
    const ids = parts.flatMap(({ newIssues }) => newIssues.map(({ id }) => id));
    expect([parts.length > 1, ids.length, new Set(ids).size]).toEqual([true, 705, 705]);
    expect(await client.changes('acme', { since, site: 'site-50.test' })).toMatchObject({ newCount: 601 });
  });
});

it('stays dismissed from check to check, out of the totals, trend and changes, until it is restored', async () => {
  const { client, began, nextWeek, report, changes } = await withPages({ [A]: '' });
  await nextWeek({ [A]: FIELD });
  const [{ id }] = (await report()).issues;
  await client.dismiss('acme', 'oak.test', id, { note: 'Not ours' });
  await nextWeek({ [A]: `<div>${FIELD}</div>` });

  const dismissed = await report();
  expect(dismissed).toMatchObject({ issues: [], dismissedIssues: 1, open: { errors: 0 } });
  expect(dismissed.trend.map(({ open, newIssues }) => open.errors + newIssues)).toEqual([0, 0, 0]);
  expect(await changes(began)).toMatchObject(NO_CHANGE);
  expect((await report('oak.test', { dismissed: true })).issues).toMatchObject([
    { id, dismissal: { note: 'Not ours' } },
  ]);

  await client.restore('acme', 'oak.test', id);
  expect(await report()).toMatchObject({ issues: [{ id }], dismissedIssues: 0 });
  expect(await changes(began)).toMatchObject({ newIssues: [{ id }] });
});

it("is out of another account's reach, even one that monitors the same page", async () => {
  const { client, first, monitor, report } = await withPages({ [A]: MENU });
  await monitor({ [A]: MENU }, 'other');
  const [{ id }] = first.issues;
  await expect(client.dismiss('other', 'oak.test', id, { note: 'No' })).rejects.toMatchObject({
    code: Status.NOT_FOUND,
  });
  await client.removeSite('other', 'oak.test');
  expect((await report()).issues).toEqual(first.issues);
});

it.each([
  ['a blank note', (client, id) => client.dismiss('acme', A, id, { note: ' ' })],
  ['a made-up token', (client) => client.listIssues('acme', A, { pageToken: 'next' })],
  ['a made-up token for changes', (client) => client.listChanges('acme', { since: '2027-01-01', pageToken: 'next' })],
  ['times in the wrong order', (client) => client.changes('acme', { since: '2027-01-03', until: '2027-01-02' })],
])('refuses %s', async (_, call) => {
  const { client, first } = await withPages({ [A]: MENU });
  await expect(call(client, first.issues[0].id)).rejects.toMatchObject({ code: Status.INVALID_ARGUMENT });
});
