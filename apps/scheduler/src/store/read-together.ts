import { redisScript, type RedisClient } from '@gotalt/service-kit';
import { gather } from './gather';
import source from './read-together.lua';

const run = redisScript<unknown[]>(source, 'bytes');

/** More are worth a command of their own, and Lua could not pass on any number. */
const MOST_FIELDS = 64;

type Command = [name: string, ...values: (string | number)[]];

const read = gather<{ key: string; command: Command }, unknown>((redis, reads) =>
  run(
    redis,
    reads.map(({ key }) => key),
    [JSON.stringify(reads.map(({ command }) => command))],
  ),
);

/** A small read that goes in one script with the others of its moment. Its reply's strings are bytes. */
export function readTogether<Reply>(redis: RedisClient, key: string, ...command: Command): Promise<Reply> {
  return read(redis, key, { key, command }, 1 + command.length) as Promise<Reply>;
}

/** Fields of a hash; null for one that it lacks. */
export function readFields(redis: RedisClient, key: string, fields: string[]): Promise<(Buffer | null)[]> {
  if (fields.length === 0) return Promise.resolve([]);
  return fields.length > MOST_FIELDS ? redis.hmgetBuffer(key, ...fields) : readTogether(redis, key, 'HMGET', ...fields);
}
