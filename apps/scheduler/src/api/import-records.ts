import {
  EXPORT_FORMAT,
  type ExportedPage,
  type ExportRecord,
  type ImportRecordsRequest,
  type ImportRecordsResponse,
  type PageStatus,
} from '@gotalt/contracts';
import { ServerError, Status } from 'nice-grpc-common';
import { pageAt } from '../page-ref';
import type { ExtraCheck } from '../store/extra-checks';
import type { NewPage } from '../store/pages';
import type { Pacing } from '../store/sites';
import type { Store } from '../store/store';
import { addPages } from './add-pages';
import { invalid, readEach, requireAccount, requireAddress, requireSite } from './arguments';

const STORED: PageStatus[] = [
  'PAGE_STATUS_WAITING',
  'PAGE_STATUS_CHECKED',
  'PAGE_STATUS_BLOCKED',
  'PAGE_STATUS_FAILED',
];

export async function importRecords(store: Store, request: ImportRecordsRequest): Promise<ImportRecordsResponse> {
  if (request.format !== EXPORT_FORMAT) {
    const problem = `The export has format ${request.format}, and this release knows only format ${EXPORT_FORMAT}.`;
    throw new ServerError(Status.FAILED_PRECONDITION, problem);
  }
  const { taken, refused } = readEach(request.records, readRecord);
  if (refused.length > 0 || request.checkOnly) return { added: 0, alreadyMonitored: 0, refused };

  // Pauses first, since a page can be claimed the moment that it is added.
  await Promise.all(
    taken.map(async ({ value: { pacing, extraCheck } }) => {
      if (pacing) await store.sites.slowTo(pacing);
      if (extraCheck) await store.extraChecks.restore(extraCheck);
    }),
  );
  const pages = taken.flatMap(({ index, value: { page } }) => (page ? { index, value: page } : []));
  return addPages(store, pages);
}

function readRecord(record: ExportRecord): { pacing?: Pacing; extraCheck?: ExtraCheck; page?: NewPage } {
  const { start, site, extraCheck, page, end } = record;
  if ([start, site, extraCheck, page, end].filter(Boolean).length !== 1) {
    throw invalid('A record holds exactly one of start, site, extraCheck, page and end.');
  }
  if (page) return { page: readPage(page) };
  if (site) {
    const notBefore = requireTime(site.notBefore, 'notBefore');
    const pausedUntil = site.pausedUntil === undefined ? undefined : requireTime(site.pausedUntil, 'pausedUntil');
    return { pacing: { ...site, site: requireSiteName(site.site), notBefore, pausedUntil } };
  }
  if (!extraCheck) return {};
  const askedAt = requireTime(extraCheck.askedAt, 'askedAt');
  return {
    extraCheck: { account: requireAccount(extraCheck.account), site: requireSiteName(extraCheck.site), askedAt },
  };
}

function readPage({ account, state, report }: ExportedPage): NewPage {
  if (!state?.page) throw invalid('The record has no page.');
  const { page } = state;
  const { url, schemeAssumed } = requireAddress(page.url);
  if (schemeAssumed) throw invalid("The page's address has no scheme.");
  if (!STORED.includes(page.status)) throw invalid("The page's status is not one that is stored.");
  // Each later check is compared with this report, so one that cannot be read would fail them all.
  if (report && !URL.canParse(report.result?.pages[0]?.finalUrl ?? '')) throw invalid('The report has no page.');

  const ref = pageAt(requireAccount(account), url);
  const stored = { ...page, site: ref.site, nextCheckAt: undefined, pausedUntil: undefined };
  return {
    ref,
    state: { ...state, page: stored, awaitedTurn: undefined },
    report,
    dueAt: requireTime(page.nextCheckAt, 'nextCheckAt'),
  };
}

/** The name has lost its `www.` already, and must not lose a second one. */
function requireSiteName(name: string): string {
  return requireSite(name.startsWith('www.') ? `www.${name}` : name);
}

function requireTime(time: string | undefined, field: string): number {
  const ms = Date.parse(time ?? '');
  if (Number.isNaN(ms)) throw invalid(`The record has no time in ${field}.`);
  return ms;
}
