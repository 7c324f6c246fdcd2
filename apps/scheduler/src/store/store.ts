import type { RedisClient } from '@gotalt/service-kit';
import { DEFAULT_HISTORY_MS } from '../settings';
import type { Clock } from '../time';
import { Erasures } from './erasures';
import { ExtraChecks } from './extra-checks';
import { Issues } from './issues';
import { Leases } from './leases';
import { Outbox } from './outbox';
import { Pages } from './pages';
import { Room } from './room';
import { Sites } from './sites';
import { Watches } from './watches';

/** All of the scheduler's state, and the clock that it goes by. */
export interface Store {
  watches: Watches;
  pages: Pages;
  issues: Issues;
  sites: Sites;
  room: Room;
  leases: Leases;
  extraChecks: ExtraChecks;
  erasures: Erasures;
  outbox: Outbox;
  now: Clock;
}

export function openStore(redis: RedisClient, now: Clock = Date.now, historyMs = DEFAULT_HISTORY_MS): Store {
  const watches = new Watches(redis, now, historyMs);
  const room = new Room(redis, now);
  return {
    watches,
    pages: new Pages(redis, now),
    issues: new Issues(redis),
    sites: new Sites(redis, now),
    room,
    leases: new Leases(redis, room, now),
    extraChecks: new ExtraChecks(redis, watches, now),
    erasures: new Erasures(redis),
    outbox: new Outbox(redis),
    now,
  };
}
