import { randomUUID } from 'node:crypto';
import { Slots } from '@gotalt/flow-control';
import { Entries, entrySchema } from '@gotalt/messaging';
import { redisScript, type OutageLog, type RedisClient } from '@gotalt/service-kit';
import keepEntriesSource from './keep-entries.lua';

const KEY = 'gotalt:stops:v1';
const WRITES_AT_ONCE = 1000;

const keepEntries = redisScript<0 | 1>(keepEntriesSource);

/** Keeps a gateway's entries and Redis's in step. */
export class RedisCopy {
  /** Whether all that Redis has was added to what is known, at some time. */
  hasBeenRead = false;
  readonly #turn = new Slots(1);
  /** The version is random, so that an emptied or restored Redis cannot seem unchanged. */
  #seen = { version: '', entries: new Entries() };

  constructor(
    private readonly redis: RedisClient,
    private readonly known: Entries,
    private readonly log: OutageLog,
  ) {}

  /** Gives each side what it lacks. False if Redis failed. */
  async sync(): Promise<boolean> {
    const release = await this.#turn.acquire();
    try {
      do await this.#read();
      while (await this.#writeSome());
      this.log.recovered();
      return true;
    } catch (error) {
      this.log.failed(error);
      return false;
    } finally {
      release();
    }
  }

  async #read(): Promise<void> {
    if (((await this.redis.hget(KEY, 'version')) ?? '') !== this.#seen.version) {
      const { version = '', ...stored } = await this.redis.hgetall(KEY);
      const entries = new Entries();
      for (const text of Object.values(stored)) entries.merge(entrySchema.parse(JSON.parse(text)));
      for (const entry of entries.values()) this.known.merge(entry);
      this.#seen = { version, entries };
    }
    this.hasBeenRead = true;
  }

  /** False if Redis lacked nothing. */
  async #writeSome(): Promise<boolean> {
    const seen = this.#seen;
    const batch = this.known.aheadOf(seen.entries).slice(0, WRITES_AT_ONCE);
    if (batch.length === 0) return false;
    const version = randomUUID();
    const fields = batch.flatMap((entry) => [entry.subject, JSON.stringify(entrySchema.parse(entry))]);
    if (await keepEntries(this.redis, [KEY], [seen.version, version, ...fields])) {
      seen.version = version;
      for (const entry of batch) seen.entries.merge(entry);
    }
    return true;
  }
}
