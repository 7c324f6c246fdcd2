import type { RedisClient } from '@gotalt/service-kit';

/** Keeps one call short, and lets Redis work on it while the next is being made. */
const FULL_SIZE = 400;

/** Sends items whose keys have one hash tag. Its replies, if it has any, are in their order. */
type Send<Item, Reply> = (redis: RedisClient, items: Item[]) => Promise<Reply[] | null>;

/** `size` is about how many values the item adds to its call. */
export type Gathered<Item, Reply> = (redis: RedisClient, key: string, item: Item, size: number) => Promise<Reply>;

interface Batch<Item, Reply> {
  items: Item[];
  callers: { resolve(reply: Reply): void; reject(error: unknown): void }[];
  size: number;
}

/**
 * Makes one call of the items of one turn of the event loop, since a call costs both sides more than a command in it
 * does. They fail together, and then, as with any lost reply, each may or may not have been applied.
 */
export function gather<Item, Reply = void>(send: Send<Item, Reply>): Gathered<Item, Reply> {
  /** By client, and on a Cluster by hash tag: the batch that has not been sent yet. */
  const unsent = new WeakMap<RedisClient, Map<string, Batch<Item, Reply>>>();

  async function flush(redis: RedisClient, tag: string): Promise<void> {
    const batch = unsent.get(redis)?.get(tag);
    if (!batch) return;
    unsent.get(redis)?.delete(tag);
    try {
      const replies = await send(redis, batch.items);
      batch.callers.forEach((caller, at) => caller.resolve(replies?.[at] as Reply));
    } catch (error) {
      for (const caller of batch.callers) caller.reject(error);
    }
  }

  function open(redis: RedisClient, tag: string): Batch<Item, Reply> {
    const batch = { items: [], callers: [], size: 0 };
    unsent.set(redis, (unsent.get(redis) ?? new Map<string, Batch<Item, Reply>>()).set(tag, batch));
    process.nextTick(flush, redis, tag);
    return batch;
  }

  return (redis, key, item, size) =>
    new Promise((resolve, reject) => {
      const tag = 'nodes' in redis ? key.slice(0, key.indexOf('}')) : '';
      const batch = unsent.get(redis)?.get(tag) ?? open(redis, tag);
      batch.items.push(item);
      batch.callers.push({ resolve, reject });
      batch.size += size;
      if (batch.size >= FULL_SIZE) void flush(redis, tag);
    });
}
