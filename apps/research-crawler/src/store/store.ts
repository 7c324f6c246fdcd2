import type { RedisClient } from '@gotalt/service-kit';
import { Campaigns } from './campaigns';
import { Leases } from './leases';
import { Sites } from './sites';

/** All of the crawler's state. Load a campaign before touching its sites or leases: that checks its format. */
export interface Store {
  campaigns: Campaigns;
  sites: Sites;
  leases: Leases;
}

export function openStore(redis: RedisClient, now: () => number = Date.now): Store {
  return { campaigns: new Campaigns(redis, now), sites: new Sites(redis), leases: new Leases(redis, now) };
}
