import { PageState, type PageReport, type WatchTotals } from '@gotalt/contracts';
import { countPage, unreadReason } from '../issues/totals';
import type { PageRef, Watch } from '../page-ref';
import type { StoredState } from '../page-state';
import { encode, encodeReport } from './codec';
import { pair } from './keys';
import type { Writes } from './writes';

/** What one change of a watch does to its pages. It keeps their indexes and the totals in step with them. */
export class PageTable {
  #earliestDue = Infinity;
  #hasRemoved = false;

  constructor(
    private readonly writes: Writes,
    private readonly totals: WatchTotals,
  ) {}

  add({ id, entry }: PageRef, state: StoredState): void {
    this.writes.add('ZADD', 'index', 0, entry);
    this.setState(id, undefined, state);
  }

  remove({ id, entry }: PageRef, state: StoredState): void {
    this.setState(id, state, undefined);
    this.setReport(id, undefined);
    this.writes.add('ZREM', 'index', entry);
    this.writes.add('ZREM', 'due', id);
    this.writes.add('ZREM', 'allDue', id);
    this.writes.add('SREM', 'listed', id);
    this.#hasRemoved = true;
  }

  setState(id: string, before: StoredState | undefined, after: StoredState | undefined): void {
    if (before) countPage(this.totals, before.page, -1);
    if (after) countPage(this.totals, after.page, 1);
    this.writes.replace('unread', unreadEntries(id, before), unreadEntries(id, after));
    if (after) this.writes.add('HSET', 'states', id, encode(PageState, after));
    else this.writes.add('HDEL', 'states', id);
  }

  setReport(id: string, report: PageReport | undefined): void {
    if (report) this.writes.add('HSET', 'reports', id, encodeReport(report));
    else this.writes.add('HDEL', 'reports', id);
  }

  setDue(id: string, dueAt: number): void {
    this.writes.add('ZADD', 'due', dueAt, id);
    this.writes.add('ZADD', 'allDue', dueAt, id);
    this.#earliestDue = Math.min(this.#earliestDue, dueAt);
  }

  write({ site, account }: Watch): void {
    if (this.#hasRemoved && this.totals.pages === 0) this.writes.add('ZREM', 'accounts', account);
    if (this.#earliestDue === Infinity) return;
    this.writes.add('ZADD LT', 'accounts', this.#earliestDue, account);
    this.writes.add('ZADD LT', 'turns', this.#earliestDue, site);
  }
}

function unreadEntries(id: string, state: StoredState | undefined): string[] {
  const reason = state && unreadReason(state.page);
  return reason === undefined ? [] : [pair(reason, id)];
}
