import type {
  Dismissal,
  GetSiteReportRequest,
  GetSiteReportResponse,
  Issue,
  ListIssuePagesRequest,
  ListIssuePagesResponse,
  ListUnreadPagesRequest,
  ListUnreadPagesResponse,
} from '@gotalt/contracts';
import { figure } from '@gotalt/wording';
import { ServerError, Status } from 'nice-grpc-common';
import type { Watch } from '../page-ref';
import { RANK_PREFIX } from '../store/issue-indexes';
import type { Store } from '../store/store';
import type { WatchHead } from '../store/watch-change';
import { viewIssues } from '../views/issues';
import { viewSummary } from '../views/summary';
import { invalid, notMonitored, requireAccount, requireSite } from './arguments';
import { viewPages } from './list-pages';
import { rangeOf, tokenOf } from './paging';

const MAX_NOTE_LENGTH = 1000;

const noSuchIssue = (): Error => new ServerError(Status.NOT_FOUND, 'The site has no issue with that id.');

/** As people copy it. */
const issueIdIn = ({ issueId }: { issueId: string }): string => issueId.trim().toLowerCase();

export async function requireWatch(store: Store, named: Watch): Promise<{ watch: Watch; head: WatchHead }> {
  const watch = { account: requireAccount(named.account), site: requireSite(named.site) };
  const head = await store.watches.head(watch);
  if (head.totals.pages === 0) throw notMonitored('site');
  return { watch, head };
}

export async function getSiteReport(store: Store, request: GetSiteReportRequest): Promise<GetSiteReportResponse> {
  const { watch, head } = await requireWatch(store, request);
  const which = request.dismissed ? 'dismissed' : 'counted';
  const { items, last } = await store.issues.ranked(watch, which, rangeOf(request, RANK_PREFIX[which]));
  const [summary, issues] = await Promise.all([viewSummary(store, watch, head), viewIssues(store, watch, items)]);
  return { summary, issues, nextPageToken: tokenOf(last) };
}

export async function listIssuePages(store: Store, request: ListIssuePagesRequest): Promise<ListIssuePagesResponse> {
  const { watch } = await requireWatch(store, request);
  const id = issueIdIn(request);
  if (!(await store.issues.get(watch, id))) throw noSuchIssue();
  const { items, last } = await store.issues.pagesOf(watch, id, rangeOf(request, id));
  return { urls: [...(await store.pages.addresses(watch, items)).values()], nextPageToken: tokenOf(last) };
}

export async function listUnreadPages(store: Store, request: ListUnreadPagesRequest): Promise<ListUnreadPagesResponse> {
  const { watch } = await requireWatch(store, request);
  const { reason } = request;
  const { after, limit } = rangeOf(request, reason);
  const found = await store.pages.listUnread(watch, { reason, after, limit: limit + 1 });
  return {
    pages: await viewPages(store, watch, found.slice(0, limit)),
    nextPageToken: tokenOf(found.length > limit ? found[limit - 1]?.entry : undefined),
  };
}

export function requireNote(typed: string): string {
  const note = typed.trim();
  if (note !== '' && note.length <= MAX_NOTE_LENGTH) return note;
  throw invalid(`A note has 1 to ${figure(MAX_NOTE_LENGTH)} characters, and says why the issue is dismissed.`);
}

/** Without a dismissal, the issue is restored. */
export async function setDismissal(
  store: Store,
  request: Watch & { issueId: string },
  dismissal: Dismissal | undefined,
): Promise<{ issue: Issue | undefined }> {
  const { watch } = await requireWatch(store, request);
  const id = issueIdIn(request);
  const record = await store.watches.change(watch, async ({ issues }) => {
    await issues.load([id]);
    issues.edit(id, (stored) => ({ ...stored, dismissal }));
    return issues.get(id);
  });
  if (!record) throw noSuchIssue();
  const [issue] = await viewIssues(store, watch, [{ id, record }]);
  return { issue };
}
