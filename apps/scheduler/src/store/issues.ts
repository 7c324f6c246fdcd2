import type { IssueRecord } from '@gotalt/contracts';
import type { RedisClient } from '@gotalt/service-kit';
import { ISSUE_ID_LENGTH } from '../issues/issue-record';
import type { Watch } from '../page-ref';
import { idIn, RANK_PREFIX, sortableTime, timeIn } from './issue-indexes';
import { readIssues } from './issue-table';
import { watchKeys, withPrefix } from './keys';

const AT_ONCE = 200;

export interface StoredIssue {
  id: string;
  record: IssueRecord;
}

/** Some of a list, and the entry after which the rest comes, if there is more. */
export interface Part<Item> {
  items: Item[];
  last: string | undefined;
}

export interface Range {
  /** Empty at first. */
  after: string;
  limit: number;
}

/** After `since`, and up to `until`. */
export interface Period {
  since: number;
  until: number;
}

/** Reads a watch's issues, at a cost that depends on how many are asked for and not on how many there are. */
export class Issues {
  constructor(private readonly redis: RedisClient) {}

  async get(watch: Watch, id: string): Promise<IssueRecord | undefined> {
    return (await readIssues(this.redis, watchKeys(watch), [id]))[0];
  }

  /** The open ones: the gravest first, and then those on most pages. */
  async ranked(watch: Watch, which: keyof typeof RANK_PREFIX, { after, limit }: Range): Promise<Part<StoredIssue>> {
    const { items, last } = await this.#range(watchKeys(watch).ranking, withPrefix(RANK_PREFIX[which], after), limit);
    return { items: await this.#issuesIn(watch, items), last };
  }

  /** An item for each time that an issue was new, newly detected or fixed. */
  async changed(
    watch: Watch,
    { since, until }: Period,
    { after, limit }: Range,
  ): Promise<Part<StoredIssue & { time: number }>> {
    const from = after === '' ? `[${sortableTime(since + 1)}` : `(${after}`;
    const { items, last } = await this.#range(watchKeys(watch).changes, [from, `(${sortableTime(until + 1)}`], limit);
    const issues = await this.#issuesIn(watch, items);
    return { items: issues.map(({ entry, ...issue }) => ({ ...issue, time: timeIn(entry) })), last };
  }

  /** The ids of the pages that show an issue. */
  async pagesOf(watch: Watch, id: string, { after, limit }: Range): Promise<Part<string>> {
    const { items, last } = await this.#range(watchKeys(watch).sightings, withPrefix(id, after), limit);
    return { items: items.map((entry) => entry.slice(ISSUE_ID_LENGTH)), last };
  }

  /** The ids of the issues that had closed by then, at least once. */
  closedBy(watch: Watch, time: number, limit: number): Promise<string[]> {
    return this.redis.zrangebyscore(watchKeys(watch).closed, '-inf', time, 'LIMIT', 0, limit);
  }

  /** When the latest issue closed that is not among the `count` latest to do so. Undefined if there are no more. */
  async closedBeyond(watch: Watch, count: number): Promise<number | undefined> {
    const [, time] = await this.redis.zrevrange(watchKeys(watch).closed, count, count, 'WITHSCORES');
    return time === undefined ? undefined : Number(time);
  }

  /** Empty for an issue that has none. */
  async thumbnails(watch: Watch, issues: StoredIssue[]): Promise<string[]> {
    const ids = issues.filter(({ record }) => record.hasThumbnail).map(({ id }) => id);
    const stored = ids.length > 0 ? await this.redis.hmget(watchKeys(watch).thumbnails, ...ids) : [];
    const byId = new Map(ids.map((id, at) => [id, stored[at]]));
    return issues.map(({ id }) => byId.get(id) ?? '');
  }

  /** Open and closed ones, a few at a time. One may come twice. */
  async *all(watch: Watch): AsyncGenerator<StoredIssue[]> {
    let cursor = '0';
    do {
      const [next, stored] = await this.redis.hscan(watchKeys(watch).issues, cursor, 'COUNT', AT_ONCE);
      yield await this.#issuesIn(
        watch,
        stored.filter((_, at) => at % 2 === 0),
      );
      cursor = next;
    } while (cursor !== '0');
  }

  async #range(key: string, bounds: [from: string, to: string], limit: number): Promise<Part<string>> {
    const entries = await this.redis.zrangebylex(key, ...bounds, 'LIMIT', 0, limit + 1);
    return { items: entries.slice(0, limit), last: entries.length > limit ? entries[limit - 1] : undefined };
  }

  async #issuesIn(watch: Watch, entries: string[]): Promise<(StoredIssue & { entry: string })[]> {
    const records = await readIssues(this.redis, watchKeys(watch), entries.map(idIn));
    return entries.flatMap((entry, at) => (records[at] ? { entry, id: idIn(entry), record: records[at] } : []));
  }
}
