import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { RequestRecord } from '@gotalt/contracts';
import { isKind, MINUTE_MS, queueOf } from '@gotalt/crawl-policy';
import { retry } from '@gotalt/flow-control';
import { NATS_BACKOFF, recordMessage, type Streams } from '@gotalt/messaging';
import type { OutageLog } from '@gotalt/service-kit';
import type { JetStreamManager } from '@nats-io/jetstream';
import { context, ROOT_CONTEXT } from '@opentelemetry/api';

const MAX_WAITING_BYTES = 16 * 1024 * 1024;
const WRITES_AT_ONCE = 500;

/** Records of background work wait this long for others, since one write to NATS costs about as much as several. */
const GATHER_MS = 20;

/** So that a record that can never be written is counted on a quiet gateway too. */
const MAX_WAIT_MS = 10 * MINUTE_MS;

export interface RecorderOptions {
  stream: Streams;
  log: OutageLog;
  onUnwritten: (count: number) => void;
  maxWaitingBytes?: number;
  /** A clock that never steps. */
  elapsedMs?: () => number;
}

interface Entry {
  id: string;
  subject: string;
  payload: string;
  bytes: number;
  addedAtMs: number;
}

/** Writes the request record in the background. Records wait out a short outage of NATS in memory. */
export class Recorder {
  /** Oldest first. */
  readonly #waiting = new Set<Entry>();
  readonly #elapsedMs: () => number;
  #waitingBytes = 0;
  #writing: Promise<void> | undefined;
  #closing = false;

  constructor(private readonly options: RecorderOptions) {
    this.#elapsedMs = options.elapsedMs ?? (() => performance.now());
  }

  /** Creates the stream, or brings its limits up to date. If NATS refuses, the first record tries again. */
  async open(): Promise<void> {
    await this.options.stream.prepare().catch(this.options.log.failed);
  }

  add(record: RequestRecord): void {
    const { maxWaitingBytes = MAX_WAITING_BYTES, onUnwritten } = this.options;
    const message = recordMessage(record);
    const bytes = Buffer.byteLength(message.payload);
    if (this.#waitingBytes + bytes > maxWaitingBytes) {
      onUnwritten(1);
      return;
    }
    this.#waiting.add({ ...message, id: randomUUID(), bytes, addedAtMs: this.#elapsedMs() });
    this.#waitingBytes += bytes;
    const gatherMs = isKind(record.kind) && queueOf(record.kind).background ? GATHER_MS : 0;
    // The writing outlives this request, and is no part of its trace.
    this.#writing ??= context.with(ROOT_CONTEXT, () => this.#writeAll(gatherMs));
  }

  /** Writes what is waiting, and gives up at the first failure. Returns how many records that lost. */
  async close(): Promise<number> {
    this.#closing = true;
    await this.#writing;
    return this.#giveUp(() => true);
  }

  async #writeAll(gatherMs: number): Promise<void> {
    const { stream, log } = this.options;
    const ifError = (error: unknown): boolean => {
      log.failed(error);
      this.#giveUp(({ addedAtMs }) => this.#elapsedMs() - addedAtMs > MAX_WAIT_MS);
      return !this.#closing;
    };
    try {
      if (gatherMs > 0) await delay(gatherMs);
      while (this.#waiting.size > 0) {
        await retry(() => stream.use((manager) => this.#writeOldest(manager)), { ...NATS_BACKOFF, ifError });
        log.recovered();
      }
    } catch {
      // Only when closing, which counts what is left.
    }
    this.#writing = undefined;
  }

  async #writeOldest(manager: JetStreamManager): Promise<void> {
    const client = manager.jetstream();
    const writes: Promise<void>[] = [];
    for (const entry of this.#waiting) {
      const written = client.publish(entry.subject, entry.payload, { msgID: entry.id });
      if (writes.push(written.then(() => this.#remove(entry))) === WRITES_AT_ONCE) break;
    }
    await Promise.all(writes);
  }

  #giveUp(isLost: (entry: Entry) => boolean): number {
    const lost = [...this.#waiting].filter(isLost);
    for (const entry of lost) this.#remove(entry);
    if (lost.length > 0) this.options.onUnwritten(lost.length);
    return lost.length;
  }

  #remove(entry: Entry): void {
    if (this.#waiting.delete(entry)) this.#waitingBytes -= entry.bytes;
  }
}
