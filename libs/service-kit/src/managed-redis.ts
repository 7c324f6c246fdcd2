import { connectionLog, type ConnectionOwner } from './connection-owner';
import { openRedis, type RedisClient } from './redis';
import type { RedisSettings } from './settings';

/** Waits for Redis if it is required, logs its comings and goings, and closes it when the service stops. */
export async function manageRedis(
  label: string,
  settings: RedisSettings,
  owner: ConnectionOwner,
): Promise<RedisClient> {
  const { lifecycle, required } = owner;
  const log = connectionLog(label, owner);
  const redis = openRedis(settings, { failFast: !required });
  redis.on('ready', log.recovered);
  // A cluster says only that every node failed, and keeps the reason apart.
  redis.on('error', (error: Error & { lastNodeError?: Error }) => log.failed(error.lastNodeError ?? error));

  if (required) lifecycle.readyWhen(label, () => redis.status === 'ready');
  lifecycle.onClose(() => (redis.status === 'ready' ? redis.quit() : redis.disconnect()));

  await new Promise((resolve) => {
    redis.once('ready', resolve);
    if (!required) redis.once('error', resolve);
  });
  return redis;
}
