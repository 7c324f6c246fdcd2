import type { MonitorEvent } from '@gotalt/contracts';
import type { RedisClient } from '@gotalt/service-kit';
import { finishAll } from '../finish-all';
import forgetEventsSource from './forget-events.lua';
import { gatheredScript } from './gathered-script';
import { inEveryShard } from './keys';
import { readEachKey } from './shards';

const forgetEvents = gatheredScript(forgetEventsSource);

const OUTBOXES = inEveryShard('outbox');
const PER_SHARD = 8;
const SEARCH_STEP = 100;

/** An event is stored by the script that makes its change, so neither can happen without the other. */
export class Outbox {
  constructor(private readonly redis: RedisClient) {}

  /** Publishes the oldest events, each site's in order, and forgets those that were accepted. False if there were none. */
  async flush(publish: (event: MonitorEvent) => Promise<void>): Promise<boolean> {
    const lists = await readEachKey<string[]>(this.redis, OUTBOXES, 'LRANGE', 0, PER_SHARD - 1);
    const waiting = OUTBOXES.map((key, at) => ({ key, events: lists[at] ?? [] })).filter(({ events }) => events[0]);
    await finishAll(waiting, async ({ key, events }) => {
      const accepted: string[] = [];
      try {
        for (const json of events) {
          await publish(JSON.parse(json) as MonitorEvent);
          accepted.push(json);
        }
      } finally {
        if (accepted.length > 0) await forgetEvents(this.redis, [key], accepted);
      }
    });
    return waiting.length > 0;
  }

  /** Drops events unpublished. */
  async discard(matches: (event: MonitorEvent) => boolean): Promise<void> {
    await finishAll(OUTBOXES, async (key) => {
      // From the newest, because positions counted from the oldest shift as those are published.
      for (let end = -1; ; end -= SEARCH_STEP) {
        const events = await this.redis.lrange(key, end - SEARCH_STEP + 1, end);
        const unwanted = events.filter((json) => matches(JSON.parse(json) as MonitorEvent));
        if (unwanted.length > 0) await forgetEvents(this.redis, [key], unwanted);
        if (events.length < SEARCH_STEP) return;
        end += unwanted.length;
      }
    });
  }
}
