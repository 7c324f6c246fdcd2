import type { RedisClient } from '@gotalt/service-kit';
import type { Clock } from '../time';
import { ExtraChecks } from './extra-checks';
import { Leases } from './leases';
import { Outbox } from './outbox';
import { Pages } from './pages';
import { Sites } from './sites';

/** All of the scheduler's state, and the clock that it goes by. */
export interface Store {
  pages: Pages;
  sites: Sites;
  leases: Leases;
  extraChecks: ExtraChecks;
  outbox: Outbox;
  now: Clock;
}

export function openStore(redis: RedisClient, now: Clock = Date.now): Store {
  return {
    pages: new Pages(redis, now),
    sites: new Sites(redis, now),
    leases: new Leases(redis, now),
    extraChecks: new ExtraChecks(redis, now),
    outbox: new Outbox(redis),
    now,
  };
}
