/** The right to ask one site once. */
export interface Lease {
  campaignId: string;
  /** The site's position in its campaign. */
  index: number;
  /** Counted from 1. It grows only when a request is known not to have reached the site, or our outage cut it off. */
  attempt: number;
}

export interface ActiveLease extends Lease {
  /** When it was confirmed or, until then, claimed. */
  since: number;
  /** The queue is known to have accepted its request. */
  confirmed: boolean;
}

export const CAMPAIGN_ID = /^[0-9a-f]{12}$/;

/** Its name within its campaign. */
export function leaseName({ index, attempt }: Lease): string {
  return `${index}-${attempt}`;
}

export function leaseNamed(campaignId: string, name: string): Lease {
  const [index = 0, attempt = 0] = name.split('-').map(Number);
  return { campaignId, index, attempt };
}

/** Whichever replica publishes a lease's request, and however often, it has this id and so runs once. */
export function requestIdOf(lease: Lease): string {
  return `research-${lease.campaignId}-${leaseName(lease)}`;
}

export function leaseOfRequest(requestId: string): Lease | undefined {
  const [, campaignId = '', name = ''] = /^research-(\w+)-(\d+-\d+)$/.exec(requestId) ?? [];
  return CAMPAIGN_ID.test(campaignId) ? leaseNamed(campaignId, name) : undefined;
}
