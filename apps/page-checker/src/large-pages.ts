import type { Check } from '@gotalt/check-runner';
import { queueOf, siteOf } from '@gotalt/crawl-policy';
import { KeyedSlots, Slots, type Release } from '@gotalt/flow-control';

/** The permits to hold a large page in memory. A site gets one at a time, and background work half of them. */
export class LargePages {
  readonly #sites = new KeyedSlots(1);
  readonly #background: Slots;
  readonly #all: Slots;

  constructor(permits: number) {
    this.#background = new Slots(Math.ceil(permits / 2));
    this.#all = new Slots(permits);
  }

  readonly admit = async ({ kind, address }: Check, signal: AbortSignal): Promise<Release> => {
    const releases: Release[] = [];
    const releaseAll = (): void => releases.forEach((release) => release());
    try {
      releases.push(await this.#sites.acquire(siteOf(address.url), signal));
      if (queueOf(kind).background) releases.push(await this.#background.acquire(signal));
      releases.push(await this.#all.acquire(signal));
      return releaseAll;
    } catch (error) {
      releaseAll();
      throw error;
    }
  };
}
