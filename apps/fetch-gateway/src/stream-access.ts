import { ensureStream, type StreamDefinition } from '@gotalt/client/streams';
import type { JetStreamManager } from '@nats-io/jetstream';

/** Work on a stream that NATS may not have yet, or may have lost. */
export class StreamAccess {
  #last: 'none' | 'worked' | 'failed' = 'none';

  /** `onOutage` is told once when work starts to fail, and once, with no error, when it succeeds again. */
  constructor(
    private readonly manager: JetStreamManager,
    private readonly definition: StreamDefinition,
    private readonly onOutage: (error?: unknown) => void,
  ) {}

  /** Never throws: false means that it should be tried again. */
  async attempt(work: (manager: JetStreamManager) => Promise<void>): Promise<boolean> {
    try {
      // After a failure this small call goes first, which also keeps large ones from piling up in a dead connection.
      if (this.#last !== 'worked') await ensureStream(this.manager, this.definition);
      await work(this.manager);
    } catch (error) {
      if (this.#last !== 'failed') this.onOutage(error);
      this.#last = 'failed';
      return false;
    }
    if (this.#last === 'failed') this.onOutage();
    this.#last = 'worked';
    return true;
  }
}
