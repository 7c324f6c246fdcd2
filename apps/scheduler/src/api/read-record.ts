// Checks a record of an export. What is let through here is stored, and must not fail later calls.
import {
  type ExportedIssue,
  type ExportedPage,
  type ExportedRemovals,
  type ExportedWatch,
  type ExportRecord,
  type PageStatus,
} from '@gotalt/contracts';
import type { NewPage } from '../changes/add-pages';
import type { RestoredIssue, RestoredWatch } from '../changes/restore-history';
import { isIssueId } from '../issues/issue-record';
import { isPageId, pageAt, type Watch } from '../page-ref';
import type { ExtraCheck } from '../store/extra-checks';
import type { Pacing } from '../store/sites';
import { withImageCounts } from '../upgrade/image-counts';
import { invalid, requireAccount, requireAddress, requireSite, requireTime } from './arguments';
import { requireExclusions } from './exclusions';

const STORED: PageStatus[] = [
  'PAGE_STATUS_WAITING',
  'PAGE_STATUS_CHECKED',
  'PAGE_STATUS_BLOCKED',
  'PAGE_STATUS_FAILED',
];

export interface ReadRecord {
  pacing?: Pacing;
  extraCheck?: ExtraCheck;
  watch?: RestoredWatch;
  issue?: Watch & RestoredIssue;
  removals?: ExportedRemovals;
  page?: NewPage;
}

export function readRecord(record: ExportRecord): ReadRecord {
  const { start, site, extraCheck, watch, issue, removals, page, end } = record;
  if ([start, site, extraCheck, watch, issue, removals, page, end].filter(Boolean).length !== 1) {
    throw invalid('A record holds exactly one of start, site, extraCheck, watch, issue, removals, page and end.');
  }
  if (page) return { page: readPage(page) };
  if (issue) return { issue: readIssue(issue) };
  if (watch) return { watch: readWatch(watch) };
  if (removals) {
    if (!removals.pageIds.every(isPageId)) throw invalid('The record lists something that is not the id of a page.');
    return { removals: { ...removals, ...watchIn(removals) } };
  }
  if (site) {
    const notBefore = requireTime(site.notBefore, 'notBefore');
    const pausedUntil = site.pausedUntil === undefined ? undefined : requireTime(site.pausedUntil, 'pausedUntil');
    return { pacing: { ...site, site: requireSiteName(site.site), notBefore, pausedUntil } };
  }
  if (!extraCheck) return {};
  return { extraCheck: { ...watchIn(extraCheck), askedAt: requireTime(extraCheck.askedAt, 'askedAt') } };
}

function readPage({ account, state, report, listed }: ExportedPage): NewPage {
  if (!state?.page) throw invalid('The record has no page.');
  const { page } = state;
  const { url, schemeAssumed } = requireAddress(page.url);
  if (schemeAssumed) throw invalid("The page's address has no scheme.");
  if (!STORED.includes(page.status)) throw invalid("The page's status is not one that is stored.");
  // Each later check is compared with this report, so one that cannot be read would fail them all.
  if (report && !URL.canParse(report.result?.pages[0]?.finalUrl ?? '')) throw invalid('The report has no page.');
  if (!Object.values(state.issueLinks?.ids ?? {}).every(isIssueId)) throw invalid('The page has a link to no issue.');

  const ref = pageAt(requireAccount(account), url);
  const stored = { ...withImageCounts(page, report), site: ref.site, nextCheckAt: undefined, pausedUntil: undefined };
  const dueAt = requireTime(page.nextCheckAt, 'nextCheckAt');
  return { ref, state: { ...state, page: stored, awaitedTurn: undefined }, report, listed, dueAt };
}

function readWatch({ record, sharedImages, ...named }: ExportedWatch): ReadRecord['watch'] {
  if (!record) throw invalid('The watch has no record.');
  for (const field of ['addedAt', 'digestSince', 'digestAt'] as const) requireTime(record[field], field);
  return { ...watchIn(named), sharedImages, record: { ...record, exclusions: requireExclusions(record.exclusions) } };
}

function readIssue({ id, record, thumbnail, ...named }: ExportedIssue): ReadRecord['issue'] {
  if (!isIssueId(id)) throw invalid("The issue's id is not 12 hexadecimal digits.");
  if (!record?.finding || record.spans.length === 0) throw invalid('The issue has no finding, or no span.');
  const times = record.spans.flatMap(({ openedAt, closedAt }, at) => {
    const lasts = closedAt === undefined && at === record.spans.length - 1;
    return [requireTime(openedAt, 'openedAt'), lasts ? Infinity : requireTime(closedAt, 'closedAt')];
  });
  if (times.some((time, at) => time < (times[at - 1] ?? 0))) throw invalid("The issue's spans are out of order.");
  return { ...watchIn(named), id, record, thumbnail };
}

function watchIn({ account, site }: Watch): Watch {
  return { account: requireAccount(account), site: requireSiteName(site) };
}

/** The name has lost its `www.` already, and must not lose a second one. */
function requireSiteName(name: string): string {
  return requireSite(name.startsWith('www.') ? `www.${name}` : name);
}
