import type { ScriptValue } from '@gotalt/service-kit';
import type { WatchKey, WatchKeys } from './keys';

/** Commands that take any number of items. */
type Variadic = 'HSET' | 'HDEL' | 'SADD' | 'SREM' | 'RPUSH' | 'ZADD' | 'ZADD LT' | 'ZREM';
type Single = 'UNLINK' | 'ZREMRANGEBYRANK' | 'ZREMRANGEBYSCORE';

/** Lua can pass about 8,000 values to one command. */
const MAX_VALUES = 4000;

interface Write {
  command: string;
  key: WatchKey;
  values: ScriptValue[];
}

/** Writes to a watch's keys, gathered for change-watch.lua. */
export class Writes {
  /** How many items there are, which is about what they cost Redis. */
  size = 0;

  readonly #all: Write[] = [];
  readonly #growing = new Map<string, Write>();

  /** Items of one command and key are sent together, so one member must not be both added and removed. */
  add(variadic: Variadic, key: WatchKey, ...item: ScriptValue[]): void {
    let write = this.#growing.get(variadic + key);
    if (!write || write.values.length >= MAX_VALUES) {
      const [command = '', ...flags] = variadic.split(' ');
      write = { command, key, values: flags };
      this.#growing.set(variadic + key, write);
      this.#all.push(write);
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

  forScript(keys: WatchKeys): { keys: string[]; values: ScriptValue[] } {
    const names = [...new Set<WatchKey>(['watch', ...this.#all.map(({ key }) => key)])];
    return {
      keys: names.map((name) => keys[name]),
      values: this.#all.flatMap(({ command, key, values }) => [
        command,
        names.indexOf(key) + 1,
        values.length,
        ...values,
      ]),
    };
  }
}
