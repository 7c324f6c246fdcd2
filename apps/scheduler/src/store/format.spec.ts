// What format 1 stored must open in every later release, so these files are never written again.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ExportRecord } from '@gotalt/contracts';
import { DAY_MS, HOUR_MS } from '@gotalt/crawl-policy';
import { quiet, rig, useRedis } from '../../test/rig.spec.helper';
import { upgrade } from '../upgrade/upgrade';

const held = useRedis();
const fixture = (name) => readFileSync(join(__dirname, '../../test', name), 'utf8');

async function loadRedis({ store }) {
  const { redis } = held;
  for (const [key, stored] of Object.entries(JSON.parse(fixture('format-1.redis.json')))) {
    const { string, hash, base64Hash = {}, sortedSet = {} } = stored;
    if (string) await redis.set(key, string);
    if (hash) await redis.hset(key, hash);
    for (const [field, value] of Object.entries(base64Hash)) await redis.hset(key, field, Buffer.from(value, 'base64'));
    for (const [member, score] of Object.entries(sortedSet)) await redis.zadd(key, score, member);
  }
  await upgrade({ redis, store, logger: quiet, wait: async () => undefined });
}

function loadExport({ api }) {
  const lines = fixture('format-1.export.jsonl').trim().split('\n');
  return api.importRecords({ format: 1, records: lines.map((line) => ExportRecord.fromJSON(JSON.parse(line))) });
}

it.each([
  ['Redis', loadRedis],
  ['an export', loadExport],
])('carries on from %s in format 1', async (_, load) => {
  const { api, store, list, checkNow, issue, answer } = rig(held.redis);
  await load({ api, store });
  expect((await list()).pages).toMatchObject([
    { url: 'https://ash.test/', status: 'PAGE_STATUS_PAUSED', pausedUntil: '2027-01-04T01:00:00.000Z' },
    { url: 'https://oak.test/a', status: 'PAGE_STATUS_CHECKED', errors: 1, nextCheckAt: '2027-01-11T00:00:00.000Z' },
  ]);
  expect((await checkNow({ site: 'ash.test' })).accepted).toBe(false);
  expect(await issue(HOUR_MS - 1)).toEqual([]);

  for (const request of await issue(7 * DAY_MS)) await answer(request);
  expect((await list()).pages).toMatchObject([{ status: 'PAGE_STATUS_CHECKED' }, { errors: 0, fixedFindings: 1 }]);
});
