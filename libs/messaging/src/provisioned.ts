import { JetStreamApiCodes, jetstreamManager, type JetStreamManager, type StreamConfig } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { isApiError } from './api-error';

export interface StreamDefinition extends Partial<StreamConfig> {
  name: string;
  /** Set when the stream is created, and left alone afterwards. */
  whenNew?: Partial<StreamConfig>;
}

/**
 * A stream or a consumer that NATS may not have yet, or may have lost with its data. It is made before its first use,
 * and again before the first use after any failure. That small call also keeps large ones from piling up in a
 * connection that is dead.
 */
export class Provisioned<Resource> {
  #made: Promise<Resource> | undefined;

  /** `make` must be harmless where the thing exists. */
  constructor(private readonly make: () => Promise<Resource>) {}

  async use<T>(work: (resource: Resource) => Promise<T>): Promise<T> {
    const made = (this.#made ??= this.make());
    try {
      return await work(await made);
    } catch (error) {
      if (this.#made === made) this.#made = undefined;
      throw error;
    }
  }

  /** Makes it ahead of its first use. */
  prepare(): Promise<void> {
    return this.use(() => Promise.resolve());
  }
}

export type Streams = Provisioned<JetStreamManager>;

export function provisionStreams(nats: NatsConnection, definitions: StreamDefinition[], timeoutMs?: number): Streams {
  return new Provisioned(async () => {
    const manager = await jetstreamManager(nats, { checkAPI: false, ...(timeoutMs && { timeout: timeoutMs }) });
    for (const definition of definitions) await ensureStream(manager, definition);
    return manager;
  });
}

/** Creates a stream, or brings its limits up to date. What it holds is kept. */
async function ensureStream(manager: JetStreamManager, { whenNew, ...definition }: StreamDefinition): Promise<void> {
  try {
    const { config } = await manager.streams.info(definition.name);
    const isCurrent = JSON.stringify({ ...config, ...definition }) === JSON.stringify(config);
    if (!isCurrent) await manager.streams.update(definition.name, definition);
  } catch (error) {
    if (!isApiError(error, JetStreamApiCodes.StreamNotFound)) throw error;
    await manager.streams.add({ ...definition, ...whenNew });
  }
}
