import { outageLog, type Holder } from './outage-log';
import { openRedis, type RedisClient } from './redis';
import type { RedisSettings } from './settings';

/** Waits for Redis if it is required, logs its comings and goings, and closes it when the service stops. */
export async function holdRedis(label: string, settings: RedisSettings, holder: Holder): Promise<RedisClient> {
  const { lifecycle, logger, required } = holder;
  const log = outageLog(label, logger);
  const redis = openRedis(settings, { failFast: !required });
  redis.on('ready', log.up);
  // A cluster says only that every node failed, and keeps the reason apart.
  redis.on('error', (error: Error & { lastNodeError?: Error }) => log.down(error.lastNodeError ?? error));

  if (required) lifecycle.readyWhen(label, () => redis.status === 'ready');
  lifecycle.onClose(() => (redis.status === 'ready' ? redis.quit() : redis.disconnect()));

  await new Promise((resolve) => {
    redis.once('ready', resolve);
    if (!required) redis.once('error', resolve);
  });
  return redis;
}
