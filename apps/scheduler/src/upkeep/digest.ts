import { gatherChanges, type Issue, type ListChangesResponse, type MonitorEvent } from '@gotalt/contracts';
import { accountHash, type Watch } from '../page-ref';
import type { Period } from '../store/issues';
import type { Store } from '../store/store';
import type { WatchHead } from '../store/watch-change';
import { timestamp } from '../time';
import { viewChanges, type ChangesPart } from '../views/changes';
import { viewIssues } from '../views/issues';
import { viewSummary } from '../views/summary';

/** So that a digest always fits a NATS message. */
const HOLDS = { issues: 5, weeks: 13 };
const ENTRIES_AT_ONCE = 500;

export async function digestOf(store: Store, watch: Watch, head: WatchHead, period: Period): Promise<MonitorEvent> {
  const { account, site } = watch;
  const summary = await viewSummary(store, watch, head);
  const top = await store.issues.ranked(watch, 'counted', { after: '', limit: HOLDS.issues });
  const changes = await gatherChanges(allChanges(store, watch, period), HOLDS.issues);
  const { since, until, newCount, fixedCount, newlyDetectedCount } = changes;
  return {
    eventId: `digest-${accountHash(account)}-${site}-${period.since}`,
    time: timestamp(store.now()),
    pageChanged: undefined,
    sitePaused: undefined,
    siteDigest: {
      ...{ account, since, until, newCount, fixedCount, newlyDetectedCount },
      summary: { ...summary, trend: summary.trend.slice(-HOLDS.weeks) },
      newIssues: changes.newIssues.map(brief),
      fixedIssues: changes.fixedIssues.map(brief),
      topIssues: (await viewIssues(store, watch, top.items)).map(brief),
    },
  };
}

async function* allChanges(store: Store, watch: Watch, period: Period): AsyncGenerator<ListChangesResponse> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const part: ChangesPart = await viewChanges(store, watch, period, { after, limit: ENTRIES_AT_ONCE });
    yield part.changes;
    after = part.last;
  }
}

function brief(issue: Issue): Issue {
  return { ...issue, thumbnail: '', pages: issue.pages.slice(0, 1) };
}
