import { setMaxListeners } from 'node:events';
import { isNetworkOutage, type Failure, type NetworkOutage } from '@gotalt/contracts';
import { MINUTE_MS } from '@gotalt/crawl-policy';
import { LRUCache } from 'lru-cache';
import type { NameResolver } from '../guard/resolve-name';
import type { Connections } from '../http/connections';
import type { EgressProxy } from '../proxy/egress-proxy';
import { askCanary } from './ask-canary';
import { HopWatch, outageFailure, type Witness } from './hop-watch';
import { Probe, type ProbeOptions } from './probe';

const RESOLVER_GAP_MS = 250;
const PROXY_GAP_MS = 250;
const CANARY_GAP_MS = 500;

export interface Outage {
  cause: NetworkOutage;
  /** For operators: it names our own servers. */
  problem: string;
}

export interface WayOutOptions {
  resolver: NameResolver;
  proxy?: EgressProxy;
  canary: URL | undefined;
  /** For the canary. They must not be kept alive: an old connection can outlive the way to make new ones. */
  connections: Connections;
  /** Told how things stand after each probe. */
  onProbe?: (outage: Outage | undefined) => void;
}

/**
 * Knows whether our own way out to the web works: the resolver, the proxy, and the network as far as the canary.
 * An outage stops no fetch that has not failed, so a canary that is itself down cannot stop checks of healthy sites.
 */
export class WayOut {
  readonly #closing = new AbortController();
  readonly #resolver: Witness;
  readonly #proxy: Witness | undefined;
  readonly #canary: Witness | undefined;
  /** The addresses whose fetch an outage has ended. */
  readonly #waiting = new LRUCache<string, true>({ max: 10_000, ttl: MINUTE_MS });

  constructor(private readonly options: WayOutOptions) {
    const { resolver, proxy, canary } = options;
    setMaxListeners(0, this.#closing.signal);
    this.#resolver = this.#witness('resolver-outage', RESOLVER_GAP_MS, (signal) => resolver.probe(signal));
    this.#proxy = proxy && this.#witness('egress-outage', PROXY_GAP_MS, (signal) => proxy.probe(signal));
    this.#canary = canary && this.#witness('egress-outage', CANARY_GAP_MS, (signal) => this.#askCanary(canary, signal));
  }

  /** As the last probes left it. */
  get outage(): Outage | undefined {
    for (const { outage, probe } of this.#witnesses(true)) {
      if (probe.problem !== undefined) return { cause: outage, problem: probe.problem };
    }
    return undefined;
  }

  /** Probes now, unless an outage is already known. */
  async check(): Promise<Outage | undefined> {
    const now = performance.now();
    for (const { probe } of this.#witnesses(this.options.resolver.inUse)) {
      if (!this.outage) await probe.vouchesSince(now);
    }
    return this.outage;
  }

  /** Called as a hop starts to connect. */
  watch(url: URL): HopWatch {
    return new HopWatch(this.#witnesses(this.options.resolver.needsDns(url.hostname)));
  }

  /** While the outage that ended its last fetch goes on, an address is tried only once a minute. */
  reasonToWait(url: URL): Failure | undefined {
    const { outage } = this;
    return outage && this.#waiting.has(url.href) ? outageFailure(outage.cause) : undefined;
  }

  noteEnding(url: URL, failed: Failure | undefined): void {
    if (failed && isNetworkOutage(failed.cause)) this.#waiting.set(url.href, true);
  }

  close(): void {
    this.#closing.abort();
  }

  #witnesses(withResolver: boolean): Witness[] {
    return [withResolver ? this.#resolver : undefined, this.#proxy, this.#canary].filter((each) => each !== undefined);
  }

  #witness(outage: NetworkOutage, gapMs: number, ask: ProbeOptions['ask']): Witness {
    const onAnswer = (): void => this.options.onProbe?.(this.outage);
    return { outage, probe: new Probe({ ask, gapMs, onAnswer, closing: this.#closing.signal }) };
  }

  async #askCanary(url: URL, signal: AbortSignal): Promise<string | undefined> {
    const { resolver, connections } = this.options;
    const beganAt = performance.now();
    const problem = await askCanary(url, connections, signal);
    // If it is the resolver that failed the canary, that is the outage to name.
    if (problem !== undefined && resolver.needsDns(url.hostname)) await this.#resolver.probe.vouchesSince(beganAt);
    return problem;
  }
}
