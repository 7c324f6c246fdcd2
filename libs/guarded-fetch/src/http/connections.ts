import { PROMISES } from '@gotalt/crawl-policy';
import { KeyedSlots, type Release } from '@gotalt/flow-control';
import type { Answer } from './answer';
import { Connection } from './connection';
import { createDialler, type Dial, type DialOptions } from './dial';
import { exchange } from './exchange';
import { IdleConnections } from './idle-connections';

export interface Get {
  url: URL;
  accept: string;
  signal: AbortSignal;
  /** Use no kept connection, and so never fail with a StaleConnection. */
  newConnection: boolean;
  /** Called once connected, just before the first byte leaves. If it throws, nothing is sent. */
  beforeSend: () => void;
}

export interface ConnectionOptions extends DialOptions {
  perOrigin: number;
  keepAlive: boolean;
}

/** Guarded connections to sites, a fixed number to each origin. */
export class Connections {
  readonly #slots: KeyedSlots;
  readonly #dial: Dial;
  readonly #keepAlive: boolean;
  readonly #idle = new IdleConnections();
  /** One for each request under way. */
  readonly #running = new Set<AbortController>();
  #closed = false;

  constructor({ perOrigin, keepAlive, ...dialOptions }: ConnectionOptions) {
    this.#slots = new KeyedSlots(perOrigin);
    this.#dial = createDialler(dialOptions);
    this.#keepAlive = keepAlive;
  }

  /** A slot must be held from before `get` until its answer is closed. A time limit can then start with the slot. */
  reserve(url: URL, signal: AbortSignal): Promise<Release> {
    return this.#slots.acquire(url.origin, signal);
  }

  async get({ url, accept, newConnection, beforeSend, signal: callersSignal }: Get): Promise<Answer> {
    callersSignal.throwIfAborted();
    if (this.#closed) throw closing();
    const { signal, finish } = this.#start(callersSignal);

    let kept = this.#idle.take(url.origin);
    if (newConnection) {
      // The new one takes its place, so that the origin never has more connections than slots.
      kept?.destroy();
      kept = undefined;
    }
    const connection =
      kept ??
      new Connection(
        await this.#dial(url, signal).catch((error: unknown) => {
          finish();
          throw error;
        }),
      );

    const release = (usable: boolean): void => {
      finish();
      if (usable && this.#keepAlive && !signal.aborted) this.#idle.keep(url.origin, connection);
      else connection.destroy();
    };
    return exchange(connection, { url, headers: this.#headers(accept), signal, kept: !!kept, beforeSend, release });
  }

  close(): void {
    this.#closed = true;
    for (const request of this.#running) request.abort(closing());
    this.#idle.close();
  }

  /** A signal that follows the caller's and our own closing. `AbortSignal.any` would leak on a lasting signal. */
  #start(callersSignal: AbortSignal): { signal: AbortSignal; finish: () => void } {
    const request = new AbortController();
    const abort = (): void => request.abort(callersSignal.reason);
    callersSignal.addEventListener('abort', abort);
    this.#running.add(request);
    return {
      signal: request.signal,
      finish: () => {
        callersSignal.removeEventListener('abort', abort);
        this.#running.delete(request);
      },
    };
  }

  #headers(accept: string): Record<string, string> {
    return {
      Connection: this.#keepAlive ? 'keep-alive' : 'close',
      'User-Agent': PROMISES.userAgent,
      Accept: accept,
      'Accept-Encoding': 'gzip, br',
      // Some sites refuse a request without this. Naming a language would turn others away from their own.
      'Accept-Language': '*',
    };
  }
}

function closing(): Error {
  return new Error('The gateway is closing.');
}
