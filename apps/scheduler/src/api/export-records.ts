import { EXPORT_FORMAT, type ExportRecord } from '@gotalt/contracts';
import { withoutWait } from '../awaited-turn';
import type { Store } from '../store/store';
import { timestamp } from '../time';

const EMPTY: ExportRecord = {
  start: undefined,
  site: undefined,
  extraCheck: undefined,
  page: undefined,
  end: undefined,
};

/** Monitoring goes on meanwhile, so this is no snapshot: each page is as it was when it was read. */
export async function* exportRecords({ pages, sites, extraChecks, now }: Store): AsyncGenerator<ExportRecord> {
  yield { ...EMPTY, start: { format: EXPORT_FORMAT, exportedAt: timestamp(now()) } };
  for await (const { site, account, askedAt } of extraChecks.all()) {
    yield { ...EMPTY, extraCheck: { account, site, askedAt: timestamp(askedAt) } };
  }

  let count = 0;
  for await (const some of sites.all()) {
    const known = await Promise.all(some.map((site) => Promise.all([sites.pacing(site), sites.accounts(site)])));
    for (const [{ site, notBefore, pausedUntil, throttlesInARow }, accounts] of known) {
      // Before its pages, so that an import has the pause in place by the time that they can be claimed.
      const paused = pausedUntil === undefined ? undefined : timestamp(pausedUntil);
      yield { ...EMPTY, site: { site, notBefore: timestamp(notBefore), pausedUntil: paused, throttlesInARow } };

      for (const account of accounts) {
        for await (const { report, ...stored } of pages.all({ site, account })) {
          // Its place in another site's queue is not exported.
          const { state, dueAt } = withoutWait(stored.state, stored.dueAt);
          const page = { ...state.page, nextCheckAt: timestamp(dueAt) };
          yield { ...EMPTY, page: { account, state: { ...state, page }, report } };
          count++;
        }
      }
    }
  }
  yield { ...EMPTY, end: { pages: count } };
}
