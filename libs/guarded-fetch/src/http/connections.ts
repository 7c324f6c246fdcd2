import { PROMISES } from '@gotalt/crawl-policy';
import type { Release } from '@gotalt/flow-control';
import type { Answer } from './answer';
import { Connection } from './connection';
import { createDialler, type Dial, type DialOptions } from './dial';
import { exchange } from './exchange';
import { HostSlots, type Standing } from './host-slots';
import { IdleConnections } from './idle-connections';
import type { Steps } from './steps';

export interface Get {
  url: URL;
  accept: string;
  /** The header that makes it conditional. */
  condition?: Record<string, string>;
  signal: AbortSignal;
  /** Use no kept connection, and so never fail with a StaleConnection. */
  newConnection: boolean;
  /** Called once connected, just before the first byte leaves. If it throws, nothing is sent. */
  beforeSend: () => void;
  /** Told of the steps of a dial. */
  steps?: Steps;
}

export interface ConnectionOptions extends DialOptions {
  perOrigin: number;
  keepAlive: boolean;
  /** Gives the headers that prove who sends a request. */
  sign?: (url: URL) => Record<string, string>;
}

/** Guarded connections to sites, a fixed number to each origin. */
export class Connections {
  readonly #slots: HostSlots;
  readonly #dial: Dial;
  readonly #keepAlive: boolean;
  readonly #sign: ConnectionOptions['sign'];
  readonly #idle = new IdleConnections();
  readonly #inUse = new Set<Connection>();
  #closed = false;

  constructor({ perOrigin, keepAlive, sign, ...dialOptions }: ConnectionOptions) {
    this.#slots = new HostSlots(perOrigin);
    this.#dial = createDialler(dialOptions);
    this.#keepAlive = keepAlive;
    this.#sign = sign;
  }

  /** A slot must be held from before `get` until its answer is closed. A time limit can then start with the slot. */
  reserve(url: URL, standing: Standing, signal: AbortSignal): Promise<Release> {
    return this.#slots.acquire(url, standing, signal);
  }

  async get({ url, accept, condition, newConnection, beforeSend, signal, steps }: Get): Promise<Answer> {
    signal.throwIfAborted();
    this.#requireOpen();

    let kept = this.#idle.take(url.origin);
    if (newConnection) {
      // The new one takes its place, so that the origin never has more connections than slots.
      kept?.destroy();
      kept = undefined;
    }
    const connection = kept ?? new Connection(await this.#dial(url, signal, steps));
    this.#inUse.add(connection);

    const release = (usable: boolean): void => {
      this.#inUse.delete(connection);
      if (usable && this.#keepAlive && !this.#closed && !signal.aborted) this.#idle.keep(url.origin, connection);
      else connection.destroy();
    };
    return exchange(connection, {
      url,
      headers: { ...this.#headers(accept), ...condition, ...this.#sign?.(url) },
      signal,
      kept: kept !== undefined,
      beforeSend: () => {
        this.#requireOpen();
        beforeSend();
      },
      release,
    });
  }

  close(): void {
    this.#closed = true;
    for (const connection of this.#inUse) connection.destroy();
    this.#idle.close();
  }

  #requireOpen(): void {
    if (this.#closed) throw new Error('The gateway is closing.');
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
