import { WatchRecord } from '@gotalt/contracts';
import { DAY_MS } from '@gotalt/crawl-policy';
import { timestamp } from '../time';

/** Its digests come a day after its first page's weekly check, so that they hold what that week's checks found. */
export function newWatch(now: number, firstDueAt: number): WatchRecord {
  const [addedAt, digestAt] = [now, Math.max(now, firstDueAt) + DAY_MS].map(timestamp);
  return WatchRecord.create({ addedAt, digestSince: addedAt, digestAt });
}
