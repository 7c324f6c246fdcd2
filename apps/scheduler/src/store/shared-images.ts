import { SiteImageMemory } from '@gotalt/contracts';
import type { RedisClient } from '@gotalt/service-kit';
import { encode } from './codec';
import type { WatchKeys } from './keys';
import type { Writes } from './writes';
import { readFields } from './read-together';

/** It is no part of the watch's head, which every report reads. */
export async function readSharedImages(redis: RedisClient, keys: WatchKeys): Promise<SiteImageMemory> {
  const [bytes] = await readFields(redis, keys.watch, ['images']);
  return bytes ? SiteImageMemory.decode(bytes) : SiteImageMemory.create();
}

export function writeSharedImages(writes: Writes, memory: SiteImageMemory): void {
  if (memory.images.length + memory.known.length > 0)
    writes.add('HSET', 'watch', 'images', encode(SiteImageMemory, memory));
  else writes.add('HDEL', 'watch', 'images');
}
