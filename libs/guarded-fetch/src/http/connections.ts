import { Readable } from 'node:stream';
import { PROMISES } from '@gotalt/crawl-policy';
import { KeyedSlots, type Release } from '@gotalt/flow-control';
import { Agent, Pool, type Dispatcher } from 'undici';
import type { AddressGuard } from '../guard/address-guard';

export type Headers = Partial<Record<string, string | string[]>>;

export interface Answer {
  status: number;
  headers: Headers;
  /** As sent: still compressed. Destroying it hangs up. */
  body: Readable;
}

export interface Get {
  url: URL;
  accept: string;
  signal: AbortSignal;
  /** Called once connected, just before the first byte leaves. If it throws, nothing is sent. */
  beforeSend(): void;
}

export interface ConnectionOptions {
  guard: AddressGuard;
  perOrigin: number;
  keepAlive: boolean;
  /** Certificate authorities to trust in place of Node's. */
  ca?: string;
}

/** Shorter than servers' own idle limits, so that a request seldom meets a connection that is just being closed. */
const KEEP_ALIVE_MS = 2000;

/** Guarded connections to sites, a fixed number to each origin. */
export class Connections {
  readonly #slots: KeyedSlots;
  readonly #agent: Agent;

  constructor({ guard, perOrigin, keepAlive, ca }: ConnectionOptions) {
    this.#slots = new KeyedSlots(perOrigin);
    this.#agent = new Agent({
      factory: (origin) =>
        new Pool(origin, {
          connections: perOrigin,
          pipelining: keepAlive ? 1 : 0,
          keepAliveTimeout: KEEP_ALIVE_MS,
          keepAliveMaxTimeout: KEEP_ALIVE_MS,
          maxHeaderSize: 64 * 1024,
          // The caller's limit covers the whole request.
          headersTimeout: 0,
          bodyTimeout: 0,
          // Node gives up on an address after 250 ms by default, which fails distant sites that have several.
          autoSelectFamily: true,
          autoSelectFamilyAttemptTimeout: 2500,
          connect: { lookup: guard.lookupFor(new URL(origin)), ca },
        }),
    });
  }

  /** Waiting here rather than in the pool lets a time limit start only once a connection is free. */
  reserve(url: URL, signal: AbortSignal): Promise<Release> {
    return this.#slots.acquire(url.origin, signal);
  }

  /** Uses `dispatch` because `request` has no hook between connecting and sending, and ignores an abort until then. */
  get({ url, accept, signal, ...hooks }: Get): Promise<Answer> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      let exchange: Dispatcher.DispatchController | undefined;
      let finished = false;

      const body = new Readable({
        read: () => exchange?.resume(),
        destroy(error, done) {
          signal.removeEventListener('abort', abort);
          if (!finished) exchange?.abort(error ?? new Error('The rest of the answer is not wanted.'));
          done(error);
        },
      }).on('error', reject);
      const abort = (): void => void body.destroy(signal.reason as Error);
      signal.addEventListener('abort', abort, { once: true });

      this.#agent.dispatch(
        {
          origin: url.origin,
          // `search` loses a lone "?", which robots.txt rules can tell apart.
          path: url.href.slice(url.origin.length),
          method: 'GET',
          headers: { 'user-agent': PROMISES.userAgent, accept, 'accept-encoding': 'gzip, br' },
        },
        {
          onRequestStart(controller) {
            exchange = controller;
            try {
              signal.throwIfAborted();
              hooks.beforeSend();
            } catch (error) {
              controller.abort(error as Error);
            }
          },
          onResponseStart(_controller, status, headers) {
            if (status >= 200) resolve({ status, headers, body });
          },
          onResponseData(controller, chunk) {
            if (!body.push(chunk)) controller.pause();
          },
          onResponseEnd() {
            finished = true;
            body.push(null);
          },
          onResponseError(_controller, error) {
            finished = true;
            body.destroy(error);
          },
        },
      );
    });
  }

  close(): Promise<void> {
    return this.#agent.destroy();
  }
}

/** Of a header that was sent twice, the first. */
export function header(headers: Headers, name: string): string | undefined {
  const value = headers[name];
  return Array.isArray(value) ? value[0] : value;
}
