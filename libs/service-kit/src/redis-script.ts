import { hash } from 'node:crypto';
import type { RedisClient } from './redis';

export type ScriptValue = string | number | Buffer;

export type RedisScript<Reply> = (redis: RedisClient, keys: string[], values: ScriptValue[]) => Promise<Reply>;

/** Runs a Lua script by its digest, and sends its source when a restart or a failover has emptied Redis's cache. */
export function redisScript<Reply = null>(source: string): RedisScript<Reply> {
  const digest = hash('sha1', source);
  return async (redis, keys, values) =>
    (await redis.evalsha(digest, keys.length, ...keys, ...values).catch((error: unknown) => {
      if (!(error as Error).message.startsWith('NOSCRIPT')) throw error;
      return redis.eval(source, keys.length, ...keys, ...values);
    })) as Reply;
}
