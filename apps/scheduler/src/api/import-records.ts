import type { ImportRecordsRequest, ImportRecordsResponse } from '@gotalt/contracts';
import { restoreIssues, restoreRemovals, restoreWatch } from '../changes/restore-history';
import { finishAll } from '../finish-all';
import { byWatch } from '../page-ref';
import type { Store } from '../store/store';
import { addIndexed } from './add-pages';
import { readEach } from './arguments';
import { requireFormat } from './export-records';
import { readRecord } from './read-record';

export async function importRecords(store: Store, request: ImportRecordsRequest): Promise<ImportRecordsResponse> {
  requireFormat(request.format);
  const { taken, refused } = readEach(request.records, readRecord);
  if (refused.length > 0 || request.checkOnly) return { added: 0, alreadyMonitored: 0, refused };

  // Pages come last: one can be claimed the moment that it is added, and it joins the issues that are there by then.
  const records = taken.map(({ value }) => value);
  await finishAll(records, async ({ pacing, extraCheck, watch }) => {
    if (pacing) await store.sites.slowTo(pacing);
    if (extraCheck) await store.extraChecks.restore(extraCheck);
    if (watch) await restoreWatch(store, watch);
  });
  const issues = records.flatMap(({ issue }) => issue ?? []);
  await finishAll(
    byWatch(issues, (issue) => issue),
    ({ watch, items }) => restoreIssues(store, watch, items),
  );
  for (const { removals } of records) if (removals) await restoreRemovals(store, removals, removals.pageIds);
  return addIndexed(
    store,
    taken.flatMap(({ index, value: { page } }) => (page ? { index, value: page } : [])),
  );
}
