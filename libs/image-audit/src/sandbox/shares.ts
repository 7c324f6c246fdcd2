import { domainOf } from '@gotalt/crawl-policy/domain';
import { acquireAll, KeyedSlots, Slots, type Release } from '@gotalt/flow-control';
import { LRUCache } from 'lru-cache';

/** Whose job it is. */
export interface Tenant {
  site: string;
  /** Nobody is waiting for it. */
  background?: boolean;
}

/** Shares a pool's processes, so that jobs which run to their time limit leave half of them to the others. */
export class Shares {
  readonly #domains: KeyedSlots;
  readonly #slow: Slots;
  readonly #background: Slots;
  readonly #all: Slots;
  readonly #slowDomains = new LRUCache<string, true>({ max: 10_000, ttl: 600_000 });

  constructor(processes: number) {
    const half = Math.ceil(processes / 2);
    this.#domains = new KeyedSlots(half);
    this.#slow = new Slots(half);
    this.#background = new Slots(processes);
    this.#all = new Slots(processes);
  }

  acquire({ site, background = false }: Tenant, signal: AbortSignal): Promise<Release> {
    const domain = domainOf(site);
    return acquireAll(
      () => this.#domains.acquire(domain, signal),
      // Looked up only now, since the domain's previous job may have shown it to be slow.
      () => (this.#slowDomains.has(domain) ? this.#slow.acquire(signal) : Promise.resolve(() => undefined)),
      // Background jobs wait here, so that a visitor's has few ahead of it.
      background && (() => this.#background.acquire(signal)),
      () => this.#all.acquire(signal),
    );
  }

  /** For ten minutes, the site's domain shares one half with all the other slow ones. */
  noteSlow(site: string): void {
    this.#slowDomains.set(domainOf(site), true);
  }
}
