import { DAY_MS, HOUR_MS } from '@gotalt/crawl-policy';
import { exportOfFormat1, storeFormat1 } from '../../test/format-1.spec.helper';
import { quiet, rig, useRedis } from '../../test/rig.spec.helper';
import { upgrade } from '../upgrade/upgrade';

const held = useRedis();

async function loadRedis({ store }) {
  await storeFormat1(held.redis);
  await upgrade({ redis: held.redis, store, logger: quiet, wait: async () => undefined });
}

const loadExport = ({ api }) => api.importRecords({ format: 1, records: exportOfFormat1() });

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
