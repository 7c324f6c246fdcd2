import { randomUUID } from 'node:crypto';
import { WatchRecord, WatchTotals, type MonitorEvent } from '@gotalt/contracts';
import type { RedisClient } from '@gotalt/service-kit';
import { weekOf } from '../issues/weeks';
import type { Watch } from '../page-ref';
import changeWatchSource from './change-watch.lua';
import { encode } from './codec';
import { gatheredScript } from './gathered-script';
import { IssueTable } from './issue-table';
import { OF_FINDINGS, OF_WATCH, pair, unpair, watchKeys, type WatchKeys } from './keys';
import { PageTable } from './page-table';
import { Writes } from './writes';
import { readFields } from './read-together';

const changeWatch = gatheredScript<'changed' | 'outdated'>(changeWatchSource);

/** About this many writes keep Redis busy for 10 ms. */
const FULL_WRITES = 2000;
const WRITES_PER_ISSUE = 4;

/** From a UUID, since those are drawn in bulk. */
const newRevision = (): string => randomUUID().slice(-17);

/** A watch's own hash, as it was read. */
export interface WatchHead {
  revision: string;
  /** Undefined unless the account monitors the site. */
  record: WatchRecord | undefined;
  totals: WatchTotals;
  /** An extra check was asked for while this request ran, so its page is to be due again. */
  again: { requestId: string; dueAt: number } | undefined;
}

export async function readHead(redis: RedisClient, keys: WatchKeys): Promise<WatchHead> {
  const [revision, record, totals, again] = await readFields(redis, keys.watch, [
    'revision',
    'record',
    'totals',
    'again',
  ]);
  const [requestId, dueAt] = again ? unpair(again.toString()) : [];
  return {
    revision: revision?.toString() ?? '',
    record: record ? WatchRecord.decode(record) : undefined,
    totals: totals ? WatchTotals.decode(totals) : WatchTotals.create(),
    again: requestId ? { requestId, dueAt: Number(dueAt) } : undefined,
  };
}

/**
 * One atomic change to a watch's pages, issues and totals. It is worked out here from what it reads, and applied only
 * if the watch's revision is still the one that was read first.
 */
export class WatchChange {
  readonly writes = new Writes();
  readonly pages: PageTable;
  readonly issues: IssueTable;
  /** Changed in place. */
  readonly totals: WatchTotals;
  #record: WatchRecord | undefined;

  private constructor(
    readonly redis: RedisClient,
    readonly watch: Watch,
    readonly keys: WatchKeys,
    readonly head: WatchHead,
  ) {
    this.totals = head.totals;
    this.#record = head.record;
    this.pages = new PageTable(this.writes, this.totals);
    this.issues = new IssueTable(redis, keys);
  }

  static async begin(redis: RedisClient, watch: Watch): Promise<WatchChange> {
    const keys = watchKeys(watch);
    return new WatchChange(redis, watch, keys, await readHead(redis, keys));
  }

  /** Undefined unless the account monitors the site. */
  get record(): WatchRecord | undefined {
    return this.#record;
  }

  setRecord(record: WatchRecord): void {
    this.#record = record;
  }

  /** More would keep Redis from its other callers for too long. */
  get isFull(): boolean {
    return this.writes.size + WRITES_PER_ISSUE * this.issues.edited >= FULL_WRITES;
  }

  /** A check that is running may have read its page before the customer changed it. */
  checkAgain(requestId: string, dueAt: number): void {
    this.writes.add('HSET', 'watch', 'again', pair(requestId, String(dueAt)));
  }

  announce(event: MonitorEvent): void {
    this.writes.add('RPUSH', 'outbox', JSON.stringify(event));
  }

  /** Deletes the reports, the issues and their history, at a cost that does not depend on their number. */
  forgetFindings(): void {
    for (const key of OF_FINDINGS) this.writes.run('UNLINK', key);
    Object.assign(this.totals, { open: undefined, dismissed: 0, thumbnails: 0, weeks: [] });
  }

  /** Deletes a watch that has no pages. */
  delete(): void {
    const { site, account } = this.watch;
    for (const key of OF_WATCH) this.writes.run('UNLINK', key);
    this.writes.add('ZREM', 'sites', site);
    this.writes.add('ZREM', 'upkeep', pair(site, account));
    this.#record = undefined;
  }

  /** False if the watch has changed since it was read. Weeks of the trend before `historyFrom` are dropped. */
  async commit(historyFrom: number): Promise<boolean> {
    const { writes, totals, head } = this;
    const record = this.#record;
    this.pages.write(this.watch);
    this.issues.write(writes, totals);
    if (record && record !== head.record) {
      writes.add('HSET', 'watch', 'record', encode(WatchRecord, record));
      writes.add('ZADD', 'sites', 0, this.watch.site);
      writes.add('ZADD', 'upkeep', Date.parse(record.digestAt ?? ''), pair(this.watch.site, this.watch.account));
    }
    if (writes.size === 0) return true;
    const weeks = totals.weeks.filter(({ week }) => week >= weekOf(historyFrom));
    const newHead = record ? [newRevision(), encode(WatchTotals, { ...totals, weeks })] : ['', ''];
    const { keys, values } = writes.forScript(this.keys, [head.revision, ...newHead]);
    return (await changeWatch(this.redis, keys, values)) === 'changed';
  }
}
