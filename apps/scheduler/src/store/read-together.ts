import { redisScript, type RedisClient } from '@gotalt/service-kit';
import source from './read-together.lua';

const run = redisScript<unknown[]>(source, 'bytes');

/** Keeps one script short, and lets Redis begin while more are being asked for. */
const MOST_READS = 64;

type Command = [name: string, ...values: (string | number)[]];

interface Batch {
  keys: string[];
  commands: Command[];
  replies: Promise<unknown[]>;
}

/** By client, and on a Cluster by hash tag: the batch that has not been sent yet. */
const open = new WeakMap<RedisClient, Map<string, Batch>>();

/**
 * A small read that goes in one script with the others of this turn of the event loop. A check makes a dozen, and each
 * would cost the client ten times what it costs Redis. Its reply's strings are bytes.
 */
export async function readTogether<Reply>(redis: RedisClient, key: string, ...command: Command): Promise<Reply> {
  const batches = open.get(redis) ?? new Map<string, Batch>();
  open.set(redis, batches);
  const tag = 'nodes' in redis ? key.slice(0, key.indexOf('}')) : '';
  let batch = batches.get(tag);
  if (!batch || batch.keys.length === MOST_READS) {
    const [keys, commands]: [string[], Command[]] = [[], []];
    const replies = new Promise((resolve) => process.nextTick(resolve)).then(() => {
      batches.delete(tag);
      return run(redis, keys, [JSON.stringify(commands)]);
    });
    batches.set(tag, (batch = { keys, commands, replies }));
  }
  const at = batch.keys.push(key) - 1;
  batch.commands.push(command);
  return (await batch.replies)[at] as Reply;
}

/** Fields of a hash; null for one that it lacks. */
export async function readFields(redis: RedisClient, key: string, fields: string[]): Promise<(Buffer | null)[]> {
  if (fields.length === 0) return [];
  // Many fields are worth a command of their own, and Lua could not pass them all on.
  return fields.length > MOST_READS ? redis.hmgetBuffer(key, ...fields) : readTogether(redis, key, 'HMGET', ...fields);
}
