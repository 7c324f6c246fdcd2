import { Status } from 'nice-grpc-common';
import { all, customer } from '../../test/customer.spec.helper';
import { ended, read } from '../../test/results.spec.helper';
import { useRedis } from '../../test/rig.spec.helper';

const held = useRedis();
const HOME = 'http://oak.test:8080/';
const at = (...paths) => paths.map((path) => HOME + path);
const [READ, FAILED] = [{ status: 'CHECK_STATUS_COMPLETED' }, { status: 'CHECK_STATUS_FAILED' }];

function listing(paths, rest = {}) {
  const pages = paths.map((path) => ({ url: HOME + path, blocked: path === 'private' }));
  return read(HOME, [], { discovery: { siteUrl: HOME, pages, files: [READ], ...rest } });
}

async function withSite(paths) {
  const discoveries = { submit: jest.fn(), waitForResult: jest.fn(async () => listing(paths)) };
  const { client } = customer(held.redis, { discoveries });
  await client.addSite('acme', `${HOME}shop/`, { addAll: true });
  function sync(result, options) {
    discoveries.waitForResult.mockResolvedValueOnce(result);
    return client.syncSite('acme', 'oak.test', options);
  }
  return { client, discoveries, sync };
}

it('adds new pages and names those that have left, looking where the site was added', async () => {
  const { client, discoveries, sync } = await withSite(['a', 'b']);
  await client.addPages('acme', at('never-listed'));
  expect(await sync(listing(['a', 'c', 'private']))).toMatchObject({
    ...{ listed: 3, addedUrls: at('c'), blocked: 1, pageCount: 5 },
    ...{ complete: true, left: 1, leftUrls: at('b') },
  });
  expect(discoveries.submit).toHaveBeenLastCalledWith(expect.objectContaining({ url: `${HOME}shop/` }));
});

it('keeps to its exclusions until they are replaced', async () => {
  const { sync } = await withSite([]);
  const listed = listing(['a', 'tag/x', 'guide.pdf', 'guide.pdf.html', 'b%C3%BCcher/1']);
  const exclude = ['/tag/', ' /*.pdf$', '/bücher/'];
  expect(await sync(listed, { exclude })).toMatchObject({ addedUrls: at('a', 'guide.pdf.html'), excluded: 3 });
  expect(await sync(listed)).toMatchObject({ addedUrls: [], excluded: 3 });
  expect((await sync(listed, { exclude: [] })).addedUrls).toHaveLength(3);
});

it.each(['tag', '', '/a#b', '/a\nAllow: /'])('refuses the exclusion %j, and asks the site nothing', async (pattern) => {
  const { discoveries, sync } = await withSite([]);
  await expect(sync(listing([]), { exclude: [pattern] })).rejects.toMatchObject({ code: Status.INVALID_ARGUMENT });
  expect(discoveries.submit).toHaveBeenCalledTimes(1);
});

it('does not bring back a removed page, even after an export, though the account can', async () => {
  const { client, sync } = await withSite(['a', 'b']);
  await client.removePages('acme', at('a'));
  const records = await all(client.exportRecords());
  await held.redis.flushall();
  await client.importRecords(records);
  expect(await sync(listing(['a']))).toMatchObject({ addedUrls: [], removedEarlier: 1, leftUrls: at('b') });
  expect(await client.addPages('acme', at('a'))).toMatchObject({ added: 1 });
});

it.each([
  ['the site is down', ended('timeout'), false],
  ['there are too many pages', listing([], { hasMore: true }), false],
  ['no sitemap is found', listing([], { files: [{ ...FAILED, httpStatus: 404 }] }), false],
  ["one of an index's files is missing", listing([], { files: [READ, { ...FAILED, httpStatus: 404 }] }), false],
  ['the first of two files fails', listing([], { files: [{ ...FAILED, httpStatus: 500 }, READ] }), false],
  ['the sitemap is in the second place tried', listing([], { files: [{ ...FAILED, httpStatus: 404 }, READ] }), true],
])('says that pages have left only if it has read all: %s', async (_, result, complete) => {
  const { sync } = await withSite(['a']);
  expect(await sync(result)).toMatchObject({ complete, left: Number(complete) });
});
