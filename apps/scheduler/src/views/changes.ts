import { ListChangesResponse } from '@gotalt/contracts';
import { changeTimes, netChange } from '../issues/net-change';
import type { Watch } from '../page-ref';
import type { Period, Range } from '../store/issues';
import type { Store } from '../store/store';
import { timestamp } from '../time';
import { viewIssues } from './issues';

export interface ChangesPart {
  changes: ListChangesResponse;
  /** How many entries of the site's history were read. */
  read: number;
  /** The entry after which the rest comes, if there is more. */
  last: string | undefined;
}

/** One part of a site's net changes, from no earlier than its history goes back. */
export async function viewChanges(store: Store, watch: Watch, asked: Period, range: Range): Promise<ChangesPart> {
  const { record } = await store.watches.head(watch);
  const { until } = asked;
  const since = Math.min(until, Math.max(asked.since, record?.prunedUntil ? Date.parse(record.prunedUntil) : 0));
  const { items, last } = await store.issues.changed(watch, { since, until }, range);

  const changed = items.flatMap(({ time, ...issue }) => {
    // An issue that changed several times is given at the last of them, so no two parts hold it.
    const isLast = time === changeTimes(issue.record).findLast((each) => each <= until);
    const change = isLast ? netChange(issue.record, since, until) : undefined;
    return change ? { ...issue, ...change, isFixed: change.kind === 'fixedIssues' } : [];
  });
  const changes = ListChangesResponse.create({ since: timestamp(since), until: timestamp(until) });
  const views = await viewIssues(store, watch, changed);
  for (const [at, { kind }] of changed.entries()) changes[kind].push(...views.slice(at, at + 1));
  return { changes, read: items.length, last };
}
