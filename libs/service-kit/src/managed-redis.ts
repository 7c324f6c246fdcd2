import { connectionLog, type ConnectionOwner } from './connection-owner';
import { openRedis, type RedisClient } from './redis';
import type { RedisSettings } from './settings';
import { watchRedis, type RedisRole } from './watch-redis';

/** Waits for Redis if it is required, logs its comings and goings, and closes it when the service stops. */
export async function manageRedis(
  role: RedisRole,
  settings: RedisSettings,
  owner: ConnectionOwner,
): Promise<RedisClient> {
  const { lifecycle, required } = owner;
  const log = connectionLog(role.label, owner);
  const redis = openRedis(settings, { failFast: !required });
  redis.on('ready', log.recovered);
  // A cluster says only that every node failed, and keeps the reason apart.
  redis.on('error', (error: Error & { lastNodeError?: Error }) => log.failed(error.lastNodeError ?? error));

  watchRedis(redis, role, owner);
  lifecycle.onClose(() => (redis.status === 'ready' ? redis.quit() : redis.disconnect()));

  await new Promise((resolve) => {
    redis.once('ready', resolve);
    if (!required) redis.once('error', resolve);
  });
  return redis;
}
