import { MonitorEvent } from '@gotalt/contracts';
import type { RedisClient } from '@gotalt/service-kit';
import { KEYS } from './keys';

const BATCH = 100;

/** An event is stored by the script that makes its change, so neither can happen without the other. */
export class Outbox {
  constructor(private readonly redis: RedisClient) {}

  /** Publishes the oldest events in order, and forgets those that were accepted. False if there were none. */
  async flush(publish: (event: MonitorEvent) => Promise<void>): Promise<boolean> {
    const events = await this.redis.lrange(KEYS.outbox, 0, BATCH - 1);
    for (const json of events) {
      await publish(MonitorEvent.fromJSON(JSON.parse(json)));
      // By value, because another replica may be publishing the same ones.
      await this.redis.lrem(KEYS.outbox, 1, json);
    }
    return events.length > 0;
  }
}
