// What the client gathers from several calls, and libs/report renders.
import type { Issue, SiteSummary } from './generated/gotalt/monitor/v1/issue';
import type { MonitoredPage } from './generated/gotalt/monitor/v1/page';

/** The net changes between two times. Each list has the gravest first, and then those on most pages. */
export interface IssueChanges {
  /** Later than was asked, if history is not kept that long. */
  since: string;
  until: string;
  /** The true numbers, also where a list holds only its top. */
  newCount: number;
  fixedCount: number;
  newlyDetectedCount: number;
  newIssues: Issue[];
  fixedIssues: Issue[];
  newlyDetectedIssues: Issue[];
}

/** Where a site stands, with the top of each list. */
export interface SiteReport extends SiteSummary {
  changes: IssueChanges;
  /** The first few pages of each reason in `unread`, and of "gone". */
  unreadPages: Record<string, MonitoredPage[]>;
  /** Whether `issues` are the dismissed ones, in place of the open ones. */
  listsDismissed: boolean;
  issues: Issue[];
}
