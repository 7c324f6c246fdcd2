import { JetStreamApiCodes, jetstreamManager, StorageType, type JetStreamManager } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { isApiError } from './api-error';
import { provisionStreams } from './provisioned';

/** It holds no messages. Its description is all that it says. */
const WITNESS_STREAM = 'GOTALT_REDIS_WITNESS';

const DESCRIPTIONS = {
  marked: 'Redis has been marked, so missing marks mean lost data',
  restored: 'An operator has restored Redis, which is to be marked again',
} as const;

export type Testimony = keyof typeof DESCRIPTIONS;

/** An emptied Redis looks like a new one. So NATS remembers that it was in use, through any restart of ours. */
export class RedisWitness {
  constructor(private readonly nats: NatsConnection) {}

  /** Undefined if Redis has not been marked, or NATS has lost its own data. */
  async read(): Promise<Testimony | undefined> {
    try {
      const { config } = await (await this.#manager()).streams.info(WITNESS_STREAM);
      return config.description === DESCRIPTIONS.restored ? 'restored' : 'marked';
    } catch (error) {
      if (isApiError(error, JetStreamApiCodes.StreamNotFound)) return undefined;
      throw error;
    }
  }

  noteMarked(replicas: number): Promise<void> {
    const stream = { name: WITNESS_STREAM, storage: StorageType.File, num_replicas: replicas, max_bytes: 1024 };
    return provisionStreams(this.nats, [{ ...stream, description: DESCRIPTIONS.marked }]).prepare();
  }

  async noteRestored(): Promise<void> {
    if (!(await this.read())) return;
    await (await this.#manager()).streams.update(WITNESS_STREAM, { description: DESCRIPTIONS.restored });
  }

  #manager(): Promise<JetStreamManager> {
    return jetstreamManager(this.nats, { checkAPI: false });
  }
}
