import type { ScriptValue } from '@gotalt/service-kit';
import type { WatchKey, WatchKeys } from './keys';

/** Commands that take any number of items. */
type Variadic = 'HSET' | 'HDEL' | 'SADD' | 'SREM' | 'RPUSH' | 'ZADD' | 'ZADD LT' | 'ZREM';
type Single = 'UNLINK' | 'ZREMRANGEBYRANK' | 'ZREMRANGEBYSCORE';

/** Lua can pass about 8,000 values to one command. */
const MAX_VALUES = 4000;

interface Write {
  command: Variadic | Single;
  key: WatchKey;
  values: ScriptValue[];
}

/** Writes to a watch's keys, gathered for change-watch.lua. */
export class Writes {
  /** How many items there are, which is about what they cost Redis. */
  size = 0;

  readonly #all: Write[] = [];

  /** Items of one command and key are sent together, so one member must not be both added and removed. */
  add(variadic: Variadic, key: WatchKey, ...item: ScriptValue[]): void {
    let write = this.#all.findLast((each) => each.key === key && each.command === variadic);
    if (!write || write.values.length >= MAX_VALUES) {
      this.#all.push((write = { command: variadic, key, values: variadic === 'ZADD LT' ? ['LT'] : [] }));
    }
    write.values.push(...item);
    this.size++;
  }

  run(command: Single, key: WatchKey, ...values: ScriptValue[]): void {
    this.#all.push({ command, key, values });
    this.size++;
  }

  /** Turns the members that one thing has in a sorted set "in order" from the first list into the second. */
  replace(key: WatchKey, before: readonly string[], after: readonly string[]): void {
    for (const member of before) if (!after.includes(member)) this.add('ZREM', key, member);
    for (const member of after) if (!before.includes(member)) this.add('ZADD', key, 0, member);
  }

  /** `first` are the values that go before the writes. */
  forScript(keys: WatchKeys, first: ScriptValue[]): { keys: string[]; values: ScriptValue[] } {
    const [used, all] = [[keys.watch], [...first]];
    for (const { command, key, values } of this.#all) {
      const position = used.indexOf(keys[key]) + 1 || used.push(keys[key]);
      all.push(command === 'ZADD LT' ? 'ZADD' : command, position, values.length, ...values);
    }
    return { keys: used, values: all };
  }
}
