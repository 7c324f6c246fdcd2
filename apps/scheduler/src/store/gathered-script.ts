import { redisScript, type RedisScript, type ScriptValue } from '@gotalt/service-kit';
import { gather } from './gather';
import runEachSource from './run-each.lua';

/** A script that every check runs. Its calls of one moment go to Redis as one, and each is still atomic. */
export function gatheredScript<Reply = null>(lua: string): RedisScript<Reply> {
  const runEach = redisScript<Reply[]>(`local function run(KEYS, ARGV) ${lua}\nend\n${runEachSource}`);
  const call = gather<{ keys: string[]; values: ScriptValue[] }, Reply>((redis, calls) => {
    const allKeys: string[] = [];
    const bytes: Buffer[] = [];
    // cjson refuses half of a surrogate pair, which as an argument of its own would arrive as U+FFFD.
    const inJson = (value: ScriptValue): string | number =>
      typeof value === 'object' ? bytes.push(value) + 1 : String(value).toWellFormed();
    const packed = [];
    for (const { keys, values } of calls) {
      allKeys.push(...keys);
      packed.push(keys.length, values.map(inJson));
    }
    return runEach(redis, allKeys, [JSON.stringify(packed), ...bytes]);
  });
  return (redis, keys, values) => call(redis, keys[0] ?? '', { keys, values }, keys.length + values.length);
}
