import { MONITORING_LIMITS, type AddPagesResponse } from '@gotalt/contracts';
import { addPages, type NewPage } from '../changes/add-pages';
import { pageAt } from '../page-ref';
import { firstState } from '../page-state';
import type { Store } from '../store/store';
import { readEach, requireAddress, SITE_IS_FULL, type Address } from './arguments';

export type Added = Omit<AddPagesResponse, 'pageCount'>;

export async function addAddresses(store: Store, account: string, addresses: string[]): Promise<Added> {
  const now = store.now();
  const { taken, refused } = readEach(addresses, requireAddress);
  const pages = taken.map(({ index, value }) => ({ index, value: newPage(account, value, { now, index }) }));
  const added = await addIndexed(store, pages);
  return { ...added, refused: [...refused, ...added.refused].sort((one, other) => one.index - other.index) };
}

export function newPage(
  account: string,
  { url, schemeAssumed }: Address,
  { now, index }: { now: number; index: number },
): NewPage {
  // Fractions of the last millisecond, so that the first checks of a call's pages keep their order.
  const dueAt = now - 1 + Math.min(1, (index + 1) / MONITORING_LIMITS.batch.items);
  return { ref: pageAt(account, url), state: firstState(url, schemeAssumed, now), dueAt };
}

/** `index` is each page's position in its call. */
export async function addIndexed(store: Store, pages: { index: number; value: NewPage }[]): Promise<Added> {
  const additions = await addPages(
    store,
    pages.map(({ value }) => value),
  );
  return {
    added: additions.filter((addition) => addition === 'added').length,
    alreadyMonitored: additions.filter((addition) => addition === 'present').length,
    refused: pages.filter((_, at) => additions[at] === 'full').map(({ index }) => ({ index, problem: SITE_IS_FULL })),
  };
}
