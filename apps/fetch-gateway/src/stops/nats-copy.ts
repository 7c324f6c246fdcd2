import { StopStream, type Entries, type Entry, type StoredEntry, type Streams } from '@gotalt/messaging';

const WRITES_AT_ONCE = 500;

interface Seen {
  /** When the stream was made, which tells it from one that has replaced it. */
  created: string;
  sequence: number;
  bySubject: Map<string, StoredEntry>;
}

export interface Reading {
  /** It was read from its start, because it is new to us or has been replaced, restored or purged. */
  isAnew: boolean;
  /** False for a stream that was made empty, until a gateway has restored it. */
  isComplete: boolean;
}

/** Keeps a gateway's entries and NATS's in step. */
export class NatsCopy {
  #seen: Seen = { created: '', sequence: 0, bySubject: new Map() };

  constructor(
    private readonly streams: Streams,
    private readonly known: Entries,
  ) {}

  /** What NATS lacked when it was last read. */
  unstored(): Entry[] {
    return this.known.aheadOf(this.#seen.bySubject);
  }

  /** Adds what NATS has to what is known. */
  read(): Promise<Reading> {
    return this.#withStream(async (stream) => {
      const { created, state, isComplete } = await stream.info();
      const before = this.#seen;
      const continues =
        created === before.created &&
        (state.last_seq === before.sequence
          ? state.messages === before.bySubject.size
          : state.last_seq > before.sequence);
      const seen: Seen = continues ? before : { created, sequence: 0, bySubject: new Map() };
      if (seen.sequence !== state.last_seq) {
        for await (const entry of stream.after(seen.sequence)) {
          seen.bySubject.set(entry.subject, entry);
          seen.sequence = entry.sequence;
          this.known.merge(entry);
        }
        seen.sequence = Math.max(seen.sequence, state.last_seq);
      }
      this.#seen = seen;
      return { isAnew: !continues, isComplete };
    });
  }

  /** Writes a batch of what NATS lacks, and says how many entries that was. It never replaces one that it has not seen. */
  async restore(): Promise<number> {
    const batch = this.unstored().slice(0, WRITES_AT_ONCE);
    const { bySubject } = this.#seen;
    await this.#withStream((stream) =>
      Promise.all(batch.map((entry) => stream.restore(entry, bySubject.get(entry.subject)?.sequence ?? 0))),
    );
    return batch.length;
  }

  markComplete(): Promise<void> {
    return this.#withStream((stream) => stream.markComplete());
  }

  #withStream<T>(work: (stream: StopStream) => Promise<T>): Promise<T> {
    return this.streams.use((manager) => work(new StopStream(manager)));
  }
}
