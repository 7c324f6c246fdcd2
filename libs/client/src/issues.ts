import {
  gatherChanges,
  Issue,
  PAGE_GONE,
  SiteSummary,
  type Calls,
  type GetSiteReportResponse,
  type IssueChanges,
  type ListChangesResponse,
  type ListIssuePagesResponse,
  type ListUnreadPagesResponse,
  type MonitoredPage,
  type MonitorServiceDefinition,
  type SiteReport,
} from '@gotalt/contracts';
import { DAY_MS } from '@gotalt/crawl-policy';
import { z } from 'zod';
import { limited, pages } from './calling';
import { GotAltError } from './errors';

const LARGEST_PART = 500;

/** As much as the longest rendering shows. */
const REPORT_HOLDS = { issues: 50, changes: 5, unreadPages: 10 };

export interface PartOptions {
  /** 100 by default, and 500 at most. */
  pageSize?: number;
  /** The `nextPageToken` of the part before. */
  pageToken?: string;
}

export interface IssueOptions {
  /** The dismissed issues, in place of the open ones. */
  dismissed?: boolean;
}

export interface SiteReportOptions extends IssueOptions {
  /** Where its changes begin. By default, seven days ago. */
  since?: Date | string;
}

export interface UnreadOptions {
  /** One of a summary's `unread` reasons, or "gone". */
  reason?: string;
}

/** A time is a `Date`, or text in RFC 3339. */
export interface ChangesOptions {
  since: Date | string;
  /** By default, now. */
  until?: Date | string;
  /** By default, all of the account's sites. */
  site?: string;
}

/** A site's issues. `list…` gives one part of a list, and `listAll…` every part. */
export interface IssuesClient {
  /** All that `gotaltbot/report` needs: the summary, with the top of the issues, the changes and the unread pages. */
  siteReport(account: string, site: string, options?: SiteReportOptions): Promise<SiteReport>;
  /** The site's summary and its issues: the gravest first, and then those on most pages. */
  listIssues(account: string, site: string, options?: IssueOptions & PartOptions): Promise<GetSiteReportResponse>;
  listAllIssues(account: string, site: string, options?: IssueOptions): AsyncIterable<GetSiteReportResponse>;
  /** The pages that show an issue. */
  listIssuePages(account: string, site: string, id: string, options?: PartOptions): Promise<ListIssuePagesResponse>;
  listAllIssuePages(account: string, site: string, id: string): AsyncIterable<ListIssuePagesResponse>;
  /** The pages whose last check did not see them. */
  listUnreadPages(
    account: string,
    site: string,
    options?: UnreadOptions & PartOptions,
  ): Promise<ListUnreadPagesResponse>;
  listAllUnreadPages(account: string, site: string, options?: UnreadOptions): AsyncIterable<ListUnreadPagesResponse>;
  /** The net changes, gathered and ordered. With `limit`, each list keeps only that many. */
  changes(account: string, options: ChangesOptions & { limit?: number }): Promise<IssueChanges>;
  /** The net changes in no order. A part may be empty without being the last. */
  listChanges(account: string, options: ChangesOptions & Pick<PartOptions, 'pageToken'>): Promise<ListChangesResponse>;
  listAllChanges(account: string, options: ChangesOptions): AsyncIterable<ListChangesResponse>;
  /** Takes an issue out of the totals, the trend and the changes, until it is restored. */
  dismiss(account: string, site: string, id: string, options: { note: string }): Promise<Issue>;
  restore(account: string, site: string, id: string): Promise<Issue>;
}

export function issuesClient(calls: Calls<MonitorServiceDefinition>): IssuesClient {
  const client: IssuesClient = {
    siteReport: (account, site, options) => gatherReport(client, account, site, options),

    listIssues: (account, site, { dismissed = false, pageSize = 0, pageToken = '' } = {}) =>
      calls.getSiteReport({ account, site, dismissed, pageSize, pageToken }, limited()),
    listAllIssues: (account, site, options) =>
      pages((pageToken) => client.listIssues(account, site, { ...options, pageToken, pageSize: LARGEST_PART })),

    listIssuePages: (account, site, issueId, { pageSize = 0, pageToken = '' } = {}) =>
      calls.listIssuePages({ account, site, issueId, pageSize, pageToken }, limited()),
    listAllIssuePages: (account, site, id) =>
      pages((pageToken) => client.listIssuePages(account, site, id, { pageToken, pageSize: LARGEST_PART })),

    listUnreadPages: (account, site, { reason = '', pageSize = 0, pageToken = '' } = {}) =>
      calls.listUnreadPages({ account, site, reason, pageSize, pageToken }, limited()),
    listAllUnreadPages: (account, site, options) =>
      pages((pageToken) => client.listUnreadPages(account, site, { ...options, pageToken, pageSize: LARGEST_PART })),

    changes: (account, options) => gatherChanges(client.listAllChanges(account, options), options.limit),

    async listChanges(account, { site = '', since, until, pageToken = '' }) {
      const times = { since: timestamp(since), until: until === undefined ? undefined : timestamp(until) };
      return calls.listChanges({ account, site, ...times, pageToken }, limited());
    },

    listAllChanges: (account, options) => pages((pageToken) => client.listChanges(account, { ...options, pageToken })),

    dismiss: async (account, site, issueId, { note }) =>
      (await calls.dismissIssue({ account, site, issueId, note }, limited())).issue ?? Issue.create(),
    restore: async (account, site, issueId) =>
      (await calls.restoreIssue({ account, site, issueId }, limited())).issue ?? Issue.create(),
  };
  return client;
}

async function gatherReport(
  client: IssuesClient,
  account: string,
  site: string,
  { dismissed = false, since }: SiteReportOptions = {},
): Promise<SiteReport> {
  const top = await client.listIssues(account, site, { dismissed, pageSize: REPORT_HOLDS.issues });
  const { summary = SiteSummary.create(), issues } = top;
  const weekAgo = new Date(Date.parse(summary.time ?? '') - 7 * DAY_MS);
  const reasons = [...summary.unread.map(({ reason }) => reason), ...(summary.gonePages > 0 ? [PAGE_GONE] : [])];

  async function examplesOf(reason: string): Promise<[string, MonitoredPage[]]> {
    const part = await client.listUnreadPages(account, site, { reason, pageSize: REPORT_HOLDS.unreadPages });
    return [reason, part.pages];
  }

  const [changes, examples] = await Promise.all([
    client.changes(account, { site, since: since ?? weekAgo, limit: REPORT_HOLDS.changes }),
    Promise.all(reasons.map(examplesOf)),
  ]);
  return { ...summary, changes, unreadPages: Object.fromEntries(examples), listsDismissed: dismissed, issues };
}

/** Other text would be guessed at by `Date`, and in the local time zone. */
const timeSchema = z.union([z.date(), z.iso.datetime({ offset: true }), z.iso.date()]);

function timestamp(time: Date | string): string {
  if (timeSchema.safeParse(time).success) return new Date(time).toISOString();
  throw new GotAltError('invalid-argument', 'Give a time as a Date, or as text such as 2027-01-31T09:00:00Z.');
}
