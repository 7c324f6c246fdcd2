import { IssueRecord, type WatchTotals } from '@gotalt/contracts';
import type { RedisClient } from '@gotalt/service-kit';
import { closedAt, isOpen, openedAt } from '../issues/issue-record';
import { countIssue } from '../issues/totals';
import { encode } from './codec';
import { changeEntriesOf, ranksOf } from './issue-indexes';
import type { WatchKeys } from './keys';
import type { Writes } from './writes';
import { readFields } from './read-together';

/** Of one watch. Each takes a few kilobytes. */
const MAX_THUMBNAILS = 1000;

export async function readIssues(
  redis: RedisClient,
  keys: WatchKeys,
  ids: string[],
): Promise<(IssueRecord | undefined)[]> {
  const stored = await readFields(redis, keys.issues, ids);
  return stored.map((bytes) => (bytes ? IssueRecord.decode(bytes) : undefined));
}

/** The issues that one change of a watch reads and edits. It keeps their indexes and the totals in step with them. */
export class IssueTable {
  readonly #stored = new Map<string, IssueRecord | undefined>();
  readonly #edited = new Map<string, IssueRecord | undefined>();
  readonly #thumbnails = new Map<string, string>();

  constructor(
    private readonly redis: RedisClient,
    private readonly keys: WatchKeys,
  ) {}

  get edited(): number {
    return this.#edited.size;
  }

  /** Before any other use of these ids. */
  async load(ids: Iterable<string>): Promise<void> {
    const unknown = [...new Set(ids)].filter((id) => !this.#stored.has(id));
    const records = await readIssues(this.redis, this.keys, unknown);
    unknown.forEach((id, at) => this.#stored.set(id, records[at]));
  }

  /** The issue that each of these fingerprints is an alias of, where there is one. */
  async aliases(fingerprints: string[]): Promise<Map<string, string>> {
    const ids = await readFields(this.redis, this.keys.aliases, fingerprints);
    return new Map(fingerprints.flatMap((fingerprint, at) => (ids[at] ? [[fingerprint, ids[at].toString()]] : [])));
  }

  get(id: string): IssueRecord | undefined {
    if (!this.#stored.has(id)) throw new Error('An issue was used before it was loaded.');
    return this.#edited.has(id) ? this.#edited.get(id) : this.#stored.get(id);
  }

  set(id: string, record: IssueRecord | undefined): void {
    if (record !== this.get(id)) this.#edited.set(id, record);
  }

  edit(id: string, step: (record: IssueRecord) => IssueRecord | undefined): void {
    const record = this.get(id);
    if (record) this.set(id, step(record));
  }

  hasRoomForThumbnail(totals: WatchTotals): boolean {
    return totals.thumbnails + this.#thumbnails.size < MAX_THUMBNAILS;
  }

  /** Keeps the first that an issue is offered. */
  offerThumbnail(id: string, thumbnail: string, totals: WatchTotals): void {
    const record = this.get(id);
    if (!record || record.hasThumbnail || !this.hasRoomForThumbnail(totals)) return;
    this.#thumbnails.set(id, thumbnail);
    this.set(id, { ...record, hasThumbnail: true });
  }

  write(writes: Writes, totals: WatchTotals): void {
    for (const [id, record] of this.#edited) {
      const stored = this.#stored.get(id);
      countIssue(totals, stored, -1);
      countIssue(totals, record, 1);
      if (record) writes.add('HSET', 'issues', id, encode(IssueRecord, record));
      else writes.add('HDEL', 'issues', id);

      writes.replace('ranking', ranksOf(id, stored), ranksOf(id, record));
      writes.replace('changes', changeEntriesOf(id, stored), changeEntriesOf(id, record));
      const closed = firstClosedAt(record);
      if (closed !== firstClosedAt(stored)) {
        if (closed === Infinity) writes.add('ZREM', 'closed', id);
        else writes.add('ZADD', 'closed', closed, id);
      }
      if (stored?.hasThumbnail && !record?.hasThumbnail) writes.add('HDEL', 'thumbnails', id);
    }
    for (const [id, thumbnail] of this.#thumbnails) writes.add('HSET', 'thumbnails', id, thumbnail);
    this.#writeAliases(writes);
  }

  /** One may have moved from one issue to another. */
  #writeAliases(writes: Writes): void {
    const ids = [...this.#edited.keys()];
    const owners = (records: Map<string, IssueRecord | undefined>): Map<string, string> =>
      new Map(ids.flatMap((id) => (records.get(id)?.aliases ?? []).map((alias) => [alias, id])));
    const [before, after] = [owners(this.#stored), owners(this.#edited)];
    for (const alias of before.keys()) if (!after.has(alias)) writes.add('HDEL', 'aliases', alias);
    for (const [alias, id] of after) if (before.get(alias) !== id) writes.add('HSET', 'aliases', alias, id);
  }
}

/** An imported issue whose pages never come counts as closed from the first, so that it is pruned too. */
function firstClosedAt(record: IssueRecord | undefined): number {
  const [span] = record?.spans ?? [];
  if (!span) return Infinity;
  return span.closedAt || isOpen(record) ? closedAt(span) : openedAt(span);
}
