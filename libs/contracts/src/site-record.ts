// A question to the request record, and its answer.
import type { RequestRecord } from './generated/gotalt/fetch/v1/record';

export interface RecordQuery {
  site: string;
  /** Both ends are included. */
  sinceMs?: number;
  untilMs?: number;
  /** If more match, the newest are kept. */
  limit: number;
}

export interface SiteRecord {
  /** Oldest first. */
  requests: RequestRecord[];
  /** Older requests matched too, and the limit left them out. */
  hasMore: boolean;
  /** Records of this site in a format that this release does not know. */
  unreadable: number;
  /** Of any site, nothing from before this time is kept. */
  recordBeginsAt: string;
}
