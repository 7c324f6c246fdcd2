import type { Check } from '@gotalt/check-runner';
import { queueOf, siteOf } from '@gotalt/crawl-policy';
import { domainOf } from '@gotalt/crawl-policy/domain';
import { acquireAll, KeyedSlots, Slots, type Release } from '@gotalt/flow-control';
import { traceWait } from '@gotalt/tracing';

/** The permits to hold a large page in memory. A domain gets one at a time, and background work half of them. */
export class LargePages {
  readonly #domains = new KeyedSlots(1);
  readonly #background: Slots;
  readonly #all: Slots;

  constructor(permits: number) {
    this.#background = new Slots(Math.ceil(permits / 2));
    this.#all = new Slots(permits);
  }

  readonly admit = ({ kind, address }: Check, signal: AbortSignal): Promise<Release> =>
    traceWait(
      "a large page's permit",
      acquireAll(
        () => this.#domains.acquire(domainOf(siteOf(address.url)), signal),
        queueOf(kind).background && (() => this.#background.acquire(signal)),
        () => this.#all.acquire(signal),
      ),
    );
}
