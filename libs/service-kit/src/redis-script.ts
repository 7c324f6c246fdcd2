import { hash } from 'node:crypto';
import type { RedisClient } from './redis';

export type ScriptValue = string | number | Buffer;

export type RedisScript<Reply> = (redis: RedisClient, keys: string[], values: ScriptValue[]) => Promise<Reply>;

/** A Lua script as a typed function. ioredis sends its source once for each connection, and its digest from then on. */
export function redisScript<Reply = null>(lua: string, strings: 'text' | 'bytes' = 'text'): RedisScript<Reply> {
  const name = `script-${hash('sha1', lua)}`;
  return (redis, keys, values) => {
    if (!(name in redis)) redis.defineCommand(name, { lua });
    const run = Reflect.get(redis, strings === 'bytes' ? `${name}Buffer` : name) as (
      ...parts: ScriptValue[]
    ) => Promise<Reply>;
    return run.call(redis, keys.length, ...keys, ...values);
  };
}
