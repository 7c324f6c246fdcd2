import {
  JetStreamApiCodes,
  StorageType,
  type JetStreamManager,
  type MsgRequest,
  type StreamInfo,
} from '@nats-io/jetstream';
import { headers as newHeaders } from '@nats-io/transport-node';
import { isApiError } from '../api-error';
import type { StreamDefinition } from '../provisioned';
import { SUBJECT_PREFIX, type Entry } from './entry';

export const HOLD_STREAM = 'GOTALT_SITE_HOLDS';

/** A message without it was written when NATS stored it. */
const WRITTEN_AT = 'Gotalt-Written-At';

/** A new stream may stand in for a lost one, so it says this of itself until a gateway has filled it. */
const INCOMPLETE = 'Not yet restored from the other copies';

/** It keeps the latest entry on each stop, and has no limit that could drop one. */
export function holdStream(replicas: number): StreamDefinition {
  return {
    name: HOLD_STREAM,
    subjects: [`${SUBJECT_PREFIX}.*`],
    storage: StorageType.File,
    num_replicas: replicas,
    max_msgs_per_subject: 1,
    whenNew: { description: INCOMPLETE },
  };
}

export interface StoredEntry extends Entry {
  sequence: number;
}

/** The holds and pauses as NATS keeps them. */
export class StopStream {
  constructor(private readonly manager: JetStreamManager) {}

  async info(): Promise<StreamInfo & { isComplete: boolean }> {
    const info = await this.manager.streams.info(HOLD_STREAM);
    return { ...info, isComplete: info.config.description !== INCOMPLETE };
  }

  async markComplete(): Promise<void> {
    await this.manager.streams.update(HOLD_STREAM, { description: 'Holds and pauses' });
  }

  latest(subject: string): Promise<StoredEntry | undefined> {
    return this.#read({ last_by_subj: subject });
  }

  /** To the very end, because an entry that is rewritten meanwhile moves there. */
  async *after(sequence: number): AsyncGenerator<StoredEntry> {
    // NATS has taken `next_by_subj` here since 2.9, though the client's types offer it only for direct gets.
    const next = (seq: number): Promise<StoredEntry | undefined> =>
      this.#read({ seq, next_by_subj: `${SUBJECT_PREFIX}.*` } as MsgRequest);
    for (let entry = await next(sequence + 1); entry; entry = await next(entry.sequence + 1)) yield entry;
  }

  write(entry: Entry): Promise<void> {
    return this.#publish(entry, {});
  }

  /** Does nothing unless `replacing` is still the sequence of the subject's entry, or 0 for none. */
  async restore(entry: Entry, replacing: number): Promise<void> {
    try {
      await this.#publish(entry, { lastSubjectSequence: replacing });
    } catch (error) {
      if (!isApiError(error, JetStreamApiCodes.StreamWrongLastSequence)) throw error;
    }
  }

  async #publish({ subject, writtenAtMs, payload }: Entry, expect: { lastSubjectSequence?: number }): Promise<void> {
    const headers = newHeaders();
    headers.set(WRITTEN_AT, new Date(writtenAtMs).toISOString());
    await this.manager.jetstream().publish(subject, payload, { headers, expect });
  }

  async #read(request: MsgRequest): Promise<StoredEntry | undefined> {
    const message = await this.manager.streams.getMessage(HOLD_STREAM, request);
    if (!message) return undefined;
    const writtenAtMs = Date.parse(message.header.get(WRITTEN_AT)) || message.time.getTime();
    return { subject: message.subject, writtenAtMs, payload: message.string(), sequence: message.seq };
  }
}
