import type { MonitorEvent } from '@gotalt/contracts';
import { redisScript, type RedisClient } from '@gotalt/service-kit';
import forgetEventsSource from './forget-events.lua';
import { KEYS } from './keys';

const forgetEvents = redisScript(forgetEventsSource);

const BATCH = 100;

/** An event is stored by the script that makes its change, so neither can happen without the other. */
export class Outbox {
  constructor(private readonly redis: RedisClient) {}

  /** Publishes the oldest events in order, and forgets those that were accepted. False if there were none. */
  async flush(publish: (event: MonitorEvent) => Promise<void>): Promise<boolean> {
    const events = await this.redis.lrange(KEYS.outbox, 0, BATCH - 1);
    const accepted: string[] = [];
    try {
      for (const json of events) {
        await publish(JSON.parse(json) as MonitorEvent);
        accepted.push(json);
      }
    } finally {
      if (accepted.length > 0) await forgetEvents(this.redis, [KEYS.outbox], accepted);
    }
    return events.length > 0;
  }
}
