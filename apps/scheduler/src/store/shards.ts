import { hash } from 'node:crypto';
import { redisScript, type RedisClient, type ScriptValue } from '@gotalt/service-kit';
import readEachSource from './read-each.lua';
import { scored } from './scan';

const readEach = redisScript<unknown[]>(readEachSource);

/**
 * The hash tags over which sites are spread. Each lies in another 64th of Redis Cluster's slots, so nodes that have equal
 * ranges of slots get equal shares. The list and `shardOf` are part of the stored format.
 */
// prettier-ignore
export const SHARDS = [
  'mm', 'me', 'mdg', 'mt', 'm3n', 'm3f', 'm42', 'm3w', 'm6p', 'm15', 'm6a', 'm6i', 'm20', 'm28', 'm5l', 'm5d',
  'm61', 'm1t', 'm1m', 'm1e', 'm2q', 'm2y', 'ma8', 'm2h', 'm7o', 'm7g', 'mck', 'm5', 'm4b', 'm4j', 'm4s', 'm36',
  'm66', 'm1s', 'm1j', 'm1b', 'm2v', 'm53', 'm2g', 'm2o', 'm7h', 'm8a', 'm7y', 'm2', 'm4e', 'm4m', 'm39', 'm31',
  'mj', 'mb', 'm78', 'ms', 'm3i', 'm3a', 'm3x', 'm3p', 'm6w', 'm12', 'm6f', 'm6n', 'm27', 'm5r', 'm5k', 'm5c',
] as const;

export type Shard = (typeof SHARDS)[number];

export function shardOf(site: string): Shard {
  return SHARDS[parseInt(hash('sha1', site).slice(0, 2), 16) % SHARDS.length] ?? SHARDS[0];
}

/** The replies of one reading command to each key. A single Redis takes them all in one call. */
export async function readEachKey<Reply>(
  redis: RedisClient,
  keys: string[],
  ...command: [name: string, ...values: ScriptValue[]]
): Promise<Reply[]> {
  const calls = 'nodes' in redis ? keys.map((key) => [key]) : [keys];
  return (await Promise.all(calls.map((some) => readEach(redis, some, command)))).flat() as Reply[];
}

/** The total of a counting command over several keys. */
export async function countOver(
  redis: RedisClient,
  keys: string[],
  ...command: [name: string, ...values: ScriptValue[]]
): Promise<number> {
  return (await readEachKey<number>(redis, keys, ...command)).reduce((sum, count) => sum + count, 0);
}

/** How long ago the lowest score of several sorted sets passed, or 0. A score of 0 means "at once", and is no time. */
export async function longestDueMs(redis: RedisClient, keys: string[], now: number): Promise<number> {
  const firsts = await readEachKey<string[]>(redis, keys, 'ZRANGEBYSCORE', '(0', now, 'WITHSCORES', 'LIMIT', 0, 1);
  return Math.max(0, ...scored(firsts.flat()).map(({ score }) => Math.floor(now - score)));
}

/** Members of several sorted sets whose score has passed, the lowest first. The very lowest is always among them. */
export async function longestDue(redis: RedisClient, keys: string[], now: number, limit: number): Promise<string[]> {
  const perKey = Math.min(limit, 8 + Math.ceil(limit / 16));
  const command = ['ZRANGEBYSCORE', '-inf', now, 'WITHSCORES', 'LIMIT', 0, perKey] as const;
  return scored((await readEachKey<string[]>(redis, keys, ...command)).flat())
    .sort((one, other) => one.score - other.score)
    .slice(0, limit)
    .map(({ member }) => member);
}

/** The first members of several sorted sets, in the order of their members, as if they were one. Members are ASCII. */
export async function firstInOrder(
  redis: RedisClient,
  allKeys: string[],
  after: string | undefined,
  limit: number,
): Promise<string[]> {
  const found: string[] = [];
  let [keys, from] = [allKeys, after === undefined ? '-' : `(${after}`];
  while (keys.length > 0 && found.length < limit) {
    const perKey = Math.ceil((2 * (limit - found.length)) / keys.length) + 4;
    const parts = await readEachKey<string[]>(redis, keys, 'ZRANGEBYLEX', from, '+', 'LIMIT', 0, perKey);
    // A set that gave all that was asked of it may have more, so the order is certain only up to its last.
    const [certain] = parts.flatMap((part) => part[perKey - 1] ?? []).sort();
    const isCertain = (member: string): boolean => certain === undefined || member <= certain;
    found.push(...parts.flat().filter(isCertain).sort());
    keys = keys.filter((_, at) => parts[at]?.length === perKey || !parts[at]?.every(isCertain));
    from = `(${certain}`;
  }
  return found.slice(0, limit);
}
