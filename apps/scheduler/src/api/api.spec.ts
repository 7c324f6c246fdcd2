import { monitoringClient } from '@gotalt/client/over-grpc';
import { DAY_MS } from '@gotalt/crawl-policy';
import { Status } from 'nice-grpc-common';
import { ended, finding, read, throttled } from '../../test/results.spec.helper';
import { rig, useRedis } from '../../test/rig.spec.helper';

const held = useRedis();
const A = 'https://oak.test/a';

function connect(options) {
  const monitor = rig(held.redis, options);
  return { ...monitor, client: monitoringClient(monitor.api) };
}

async function all(items) {
  const gathered = [];
  for await (const item of items) gathered.push(item);
  return gathered;
}

it('adds a page once however it is typed, and refuses the unusable by their place', async () => {
  const { client } = connect();
  const typed = [A, ' OAK.test/a#top ', 'ftp://oak.test/', 'http://oak.test./a', 'bücher.test', 'xn--bcher-kva.test/'];
  expect(await client.addPages('acme', [...typed, `${A}${'x'.repeat(9000)}`])).toMatchObject({
    ...{ added: 2, alreadyMonitored: 3, pageCount: 2 },
    refused: [{ index: 2 }, { index: 6, problem: expect.stringContaining('longer') }],
  });
});

it('leaves a checked page as it is when it is added again', async () => {
  const { add, nextCheck, page, issue } = connect();
  await add([A]);
  await nextCheck();
  const before = await page();
  await add([A]);
  expect([await issue(DAY_MS), await page()]).toEqual([[], before]);
});

it.each(['Acme', 'acme ', 'acme:x', '*', '{acme}', 'acme%20'])(
  "keeps acme's pages from the account %j",
  async (other) => {
    const { client, nextCheck } = connect();
    await client.addPages('acme', [A]);
    await nextCheck();
    const before = await client.list('acme');

    expect(await client.list(other)).toMatchObject({ pages: [], sites: [], pageCount: 0 });
    await expect(client.report(other, A)).rejects.toMatchObject({ code: Status.NOT_FOUND });
    await expect(client.checkNow(other, { site: A })).rejects.toMatchObject({ code: Status.NOT_FOUND });
    expect((await client.removePages(other, [A])).removed).toBe(0);
    await client.addPages(other, [A]);
    expect((await client.report(other, A)).report).toBeUndefined();
    await client.checkNow(other, { site: A });
    expect(await client.removeAccount(other)).toBe(1);
    expect(await client.list('acme')).toEqual(before);
  },
);

it('lists in parts that a removal does not shift, and keeps sites with like names apart', async () => {
  const { client } = connect();
  await client.addPages('acme', ['oak.test/c', 'oak.test.example/', 'oak.test/a', 'elm.test', 'oak.test/b']);
  const first = await client.list('acme', { site: 'www.oak.test', pageSize: 2 });
  await client.removePages('acme', ['oak.test/a']);
  const second = await client.list('acme', { site: 'oak.test', pageSize: 2, pageToken: first.nextPageToken });

  expect([...first.pages, ...second.pages].map(({ url }) => url.at(-1))).toEqual(['a', 'b', 'c']);
  expect(second).toMatchObject({ nextPageToken: '', pageCount: 4, sites: [{ site: 'oak.test', pageCount: 2 }] });
  expect(await client.removeSite('acme', 'oak.test')).toBe(2);
  expect(await client.count('acme')).toBe(2);
});

it('adds, lists and removes more pages than one call takes', async () => {
  const { client } = connect();
  const addresses = Array.from({ length: 10_500 }, (_, index) => `oak.test/${index}`).with(2500, 'not one');
  expect(await client.addPages('acme', addresses)).toMatchObject({ added: 10_499, refused: [{ index: 2500 }] });
  expect((await all(client.listAll('acme'))).flatMap(({ pages }) => pages)).toHaveLength(10_499);
  expect(await client.removeAccount('acme')).toBe(10_499);
});

it.each([
  ['a blank account', (api) => api.countPages({ account: ' ' })],
  ['a long account', (api) => api.countPages({ account: 'a'.repeat(201) })],
  ['no site', (api) => api.removeSite({ account: 'acme', site: '' })],
  ['too many addresses', (api) => api.addPages({ account: 'acme', addresses: Array(1001).fill(A) })],
  ['a made-up token', (api) => api.listPages({ account: 'acme', site: '', pageToken: 'next' })],
  ['both a site and a page', (api) => api.checkNow({ account: 'acme', site: A, address: A })],
])('refuses %s', async (_, call) => {
  await expect(call(connect().api)).rejects.toMatchObject({ code: Status.INVALID_ARGUMENT });
});

it('pauses a site that throttles its discovery, and does not discover it again meanwhile', async () => {
  const discoveries = { submit: jest.fn(), waitForResult: async (requestId) => ({ ...throttled(A), requestId }) };
  const { client } = connect({ discoveries });
  expect(await client.addSite('acme', 'oak.test')).toMatchObject({ added: 0, result: { reason: 'throttled' } });
  await expect(client.addSite('acme', 'oak.test')).rejects.toMatchObject({ code: Status.FAILED_PRECONDITION });
  expect(discoveries.submit).toHaveBeenCalledTimes(1);
});

it("spaces a new site's first check from its discovery", async () => {
  const result = read(A, [], { discovery: { siteUrl: 'https://oak.test/' } });
  const { client, issue } = connect({ discoveries: { submit: jest.fn(), waitForResult: async () => result } });
  await client.addSite('acme', 'oak.test');
  expect(await issue(6000)).toEqual([]);
  expect(await issue(500)).toMatchObject([{ url: 'https://oak.test/' }]);
});

describe('an export', () => {
  async function exported() {
    const monitor = connect();
    const { client, issue, answer } = monitor;
    await client.addPages('acme', [A, 'elm.test/b', 'https://ash.test/', 'https://www.www.yew.test/']);
    await client.addPages('Ünï "co"', [A]);
    const outcomes = { 'elm.test/b': ended('dns'), 'https://ash.test/': throttled('https://ash.test/', 3600) };
    for (const request of await issue())
      await answer(request, outcomes[request.url] ?? read(request.url, [finding('a')]));
    await client.checkNow('acme', { site: 'ash.test' });
    const records = await all(client.exportRecords());
    await held.redis.flushall();
    return { ...monitor, records };
  }

  it('brings back every page, report, retry, pause and extra check', async () => {
    const { client, records, issue } = await exported();
    expect(await client.importRecords(records)).toEqual({ added: 5, alreadyMonitored: 0, refused: [] });
    expect(await client.importRecords(records)).toMatchObject({ added: 0, alreadyMonitored: 5 });

    const sorted = (list) => list.map((record) => JSON.stringify(record)).sort();
    expect(sorted(await all(client.exportRecords()))).toEqual(sorted(records));
    expect((await client.report('acme', A)).report.result.pages[0].findings).toEqual([finding('a')]);
    expect((await client.checkNow('acme', { site: 'ash.test' })).accepted).toBe(false);
    expect(await issue(5000)).toEqual([]);
    expect((await issue(15 * 60_000)).map(({ url }) => url).sort()).toEqual(['elm.test/b', A]);
  });

  it('is not taken if a record is invalid or its format unknown', async () => {
    const { client, records } = await exported();
    const at = records.findIndex(({ page }) => page);
    const broken = records.with(at, { page: { ...records[at].page, account: '' } });
    expect(await client.importRecords(broken)).toMatchObject({ added: 0, refused: [{ index: at }] });
    await expect(client.importRecords(records, { format: 3 })).rejects.toMatchObject({
      code: Status.FAILED_PRECONDITION,
    });
    expect(await held.redis.keys('*')).toEqual([]);
  });
});
