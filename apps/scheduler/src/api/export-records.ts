import { EXPORT_FORMAT, type ExportRecord } from '@gotalt/contracts';
import { ServerError, Status } from 'nice-grpc-common';
import { withoutWait } from '../awaited-turn';
import type { Watch } from '../page-ref';
import type { Store } from '../store/store';
import { timestamp } from '../time';

const EMPTY: ExportRecord = {
  start: undefined,
  site: undefined,
  extraCheck: undefined,
  page: undefined,
  end: undefined,
};

export function requireFormat(format: number): number {
  if (format >= 1 && format <= EXPORT_FORMAT) return format;
  const problem = `The export has format ${format}, and this release knows only formats 1 to ${EXPORT_FORMAT}.`;
  throw new ServerError(Status.FAILED_PRECONDITION, problem);
}

/** Monitoring goes on meanwhile, so this is no snapshot: each page and issue is as it was when it was read. */
export async function* exportRecords(store: Store, format: number): AsyncGenerator<ExportRecord> {
  const { sites, watches, now } = store;
  const expectedPages = format > 1 ? await store.pages.countAll() : undefined;
  yield { ...EMPTY, start: { format, exportedAt: timestamp(now()), expectedPages } };

  // Before any page, so that an import has each pause in place by the time that a page can be claimed.
  for await (const some of sites.all()) {
    for (const { notBefore, pausedUntil, ...rest } of await Promise.all(some.map((site) => sites.pacing(site)))) {
      const paused = pausedUntil === undefined ? undefined : timestamp(pausedUntil);
      yield { ...EMPTY, site: { ...rest, notBefore: timestamp(notBefore), pausedUntil: paused } };
    }
  }

  let pages = 0;
  for await (const some of watches.all()) {
    for (const watch of some) {
      if (format > 1) yield* historyOf(store, watch);
      for await (const record of pagesOf(store, watch)) {
        if (record.page) pages++;
        yield record;
      }
    }
  }
  yield { ...EMPTY, end: { pages } };
}

async function* historyOf({ watches, issues, pages }: Store, watch: Watch): AsyncGenerator<ExportRecord> {
  const { record } = await watches.head(watch);
  if (!record) return;
  const shared = await watches.sharedImages(watch);
  yield { ...EMPTY, watch: { ...watch, record, sharedImages: shared.images.length > 0 ? shared : undefined } };
  for await (const some of issues.all(watch)) {
    const thumbnails = await issues.thumbnails(watch, some);
    for (const [at, issue] of some.entries()) {
      yield { ...EMPTY, issue: { ...watch, id: issue.id, record: issue.record, thumbnail: thumbnails[at] ?? '' } };
    }
  }
  for await (const pageIds of pages.removed(watch)) yield { ...EMPTY, removals: { ...watch, pageIds } };
}

async function* pagesOf({ pages, extraChecks }: Store, watch: Watch): AsyncGenerator<ExportRecord> {
  const askedAt = await extraChecks.askedAt(watch);
  if (askedAt !== undefined) yield { ...EMPTY, extraCheck: { ...watch, askedAt: timestamp(askedAt) } };

  for await (const { report, listed, ...stored } of pages.all(watch)) {
    // Its place in another site's queue is not exported.
    const { state, dueAt } = withoutWait(stored.state, stored.dueAt);
    const page = { ...state.page, nextCheckAt: timestamp(dueAt) };
    yield {
      ...EMPTY,
      page: { account: watch.account, state: { ...state, page }, report, listed: listed || undefined },
    };
  }
}
