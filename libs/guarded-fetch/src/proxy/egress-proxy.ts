import { isIPv6, type Socket } from 'node:net';
import { failure } from '@gotalt/contracts';
import { MINUTE_MS, SECOND_MS } from '@gotalt/crawl-policy';
import { TimeLimit } from '@gotalt/flow-control';
import { FetchFailure } from '../fetch-failure';
import { outageFailure } from '../outage/hop-watch';
import { askProxy } from './ask-proxy';
import type { ProxyAddress } from './proxy-address';

/** As on a direct connection: the wait for one address, if the name has another. */
const ATTEMPT_MS = 2500;
const PROBE_TIMEOUT_MS = 5 * SECOND_MS;

/** An address that met an outage is tried once a minute, so a refusal that goes on is renewed within this time. */
const REFUSAL_STANDS_MS = 1.5 * MINUTE_MS;

/** A proxy that opened a tunnel this recently does serve us, so its 403 is about one destination. */
const RECENTLY_MS = MINUTE_MS;

/** Squid says 407 and tinyproxy 401. */
const BAD_CREDENTIALS = [401, 407];
const FORBIDDEN = 403;

/** To a CONNECT, the site could not be reached: tinyproxy says 500, Squid 503, and others 502 or 504. */
const NOT_REACHED = [500, 502, 503, 504];

/** To the probe, which needs no site, the proxy is overloaded or its load balancer has nothing behind it. */
const UNAVAILABLE = [502, 503, 504];

/** RFC 9110 sections 9.3.7 and 7.6.2: a question for the proxy itself, which it must not pass on. */
const PING = { method: 'OPTIONS', path: '*', headers: { Host: '', 'Max-Forwards': '0' } } as const;

/** The operator's HTTP proxy. It is given addresses and never names, so it cannot look up one that we have not judged. */
export class EgressProxy {
  #refusal: { status: number; target: string; at: number } | undefined;
  #tunnelledAt = -Infinity;

  constructor(private readonly address: ProxyAddress) {}

  /** A connection to the first of the addresses that the proxy can reach. */
  async tunnel([address = '', ...others]: string[], port: number, signal: AbortSignal): Promise<Socket> {
    const target = `${isIPv6(address) ? `[${address}]` : address}:${port}`;
    if (others.length === 0) return this.#connect(target, signal);
    const attempt = new TimeLimit(ATTEMPT_MS, signal);
    try {
      return await this.#connect(target, attempt.signal);
    } catch (error) {
      if (!attempt.exceeded && !(error instanceof FetchFailure && error.failure.unreachable)) throw error;
    } finally {
      attempt.clear();
    }
    return this.tunnel(others, port, signal);
  }

  /** Says what is wrong with the proxy, if anything is. It never throws. */
  async probe(signal: AbortSignal): Promise<string | undefined> {
    const problem = (await this.#ping(signal)) ?? this.#standingRefusal();
    return problem && `The proxy, GOTALT_EGRESS_PROXY=${this.address.origin}, ${problem}.`;
  }

  async #connect(target: string, signal: AbortSignal): Promise<Socket> {
    const question = { method: 'CONNECT', path: target, headers: { Host: target } } as const;
    const { status, socket } = await askProxy(this.address, question, signal).catch((cause: unknown) => {
      signal.throwIfAborted();
      throw new FetchFailure(outageFailure('egress-outage'), { cause });
    });
    if (status >= 300) {
      socket.destroy();
      throw this.#judge(status, target);
    }
    this.#refusal = undefined;
    this.#tunnelledAt = performance.now();
    return socket.setNoDelay();
  }

  #judge(status: number, target: string): FetchFailure {
    if (NOT_REACHED.includes(status)) {
      this.#refusal = undefined;
      return new FetchFailure(failure('connection', 'No connection to the site could be made.', { unreachable: true }));
    }
    // As an outage, one forbidden image host would have its page checked over and over, and an alert firing.
    if (status === FORBIDDEN && performance.now() - this.#tunnelledAt < RECENTLY_MS) {
      const message = "GotAlt's own proxy forbids connections to this address or port. The site is not at fault.";
      return new FetchFailure(failure('internal', message));
    }
    this.#refusal = { status, target, at: performance.now() };
    return new FetchFailure(outageFailure('egress-outage'));
  }

  async #ping(signal: AbortSignal): Promise<string | undefined> {
    const limit = new TimeLimit(PROBE_TIMEOUT_MS, signal);
    try {
      const { status, socket } = await askProxy(this.address, PING, limit.signal);
      socket.destroy();
      if (BAD_CREDENTIALS.includes(status)) return refusesCredentials(status);
      return UNAVAILABLE.includes(status) ? `is unavailable (${status})` : undefined;
    } catch (error) {
      if (limit.exceeded) return `was silent for ${PROBE_TIMEOUT_MS / SECOND_MS} s`;
      return `gives no answer (${(error as NodeJS.ErrnoException).code ?? 'no code'})`;
    } finally {
      limit.clear();
    }
  }

  /** Only a CONNECT shows whether the proxy lets us through, and a probe must not connect to a site. */
  #standingRefusal(): string | undefined {
    if (!this.#refusal || performance.now() - this.#refusal.at > REFUSAL_STANDS_MS) return undefined;
    const { status, target } = this.#refusal;
    return BAD_CREDENTIALS.includes(status) ? refusesCredentials(status) : `answered ${status} to CONNECT ${target}`;
  }
}

function refusesCredentials(status: number): string {
  return `wants another user or password (${status})`;
}
