import { MINUTE_MS, SECOND_MS } from '@gotalt/crawl-policy';
import type { PageKey } from './page-ref';

/** The right to ask one site for one page. A site has one at most. */
export interface Lease {
  site: string;
  /** Whichever replica publishes the lease's request, and however often, it has this id and so runs once. */
  requestId: string;
  claimedAt: number;
  page: PageKey;
  /** It carries on a check that a redirect led here, so its page may be another site's. */
  resumes: boolean;
}

/** Each is counted from the claim. */
export const LEASE = {
  /** Until then, the replica that claimed it is most likely still publishing its request. */
  publishMs: 3 * SECOND_MS,
  /** The gateway sends nothing from then on. */
  deadlineMs: 3 * MINUTE_MS,
  /** By then, the last request that met the deadline has long ended. */
  expiryMs: 5 * MINUTE_MS,
} as const;
