import { MONITORING_LIMITS, type AddPagesResponse } from '@gotalt/contracts';
import { pageAt } from '../page-ref';
import { firstState } from '../page-state';
import type { NewPage } from '../store/pages';
import type { Store } from '../store/store';
import { readEach, requireAddress, SITE_IS_FULL } from './arguments';

export type Added = Omit<AddPagesResponse, 'pageCount'>;

export async function addAddresses(store: Store, account: string, addresses: string[]): Promise<Added> {
  const now = store.now();
  const { taken, refused } = readEach(addresses, requireAddress);
  const pages = taken.map(({ index, value: { url, schemeAssumed } }) => {
    // Fractions of the last millisecond, so that first checks keep the order of the list.
    const dueAt = now - 1 + (index + 1) / MONITORING_LIMITS.batch.items;
    return { index, value: { ref: pageAt(account, url), state: firstState(url, schemeAssumed, now), dueAt } };
  });
  const added = await addPages(store, pages);
  return { ...added, refused: [...refused, ...added.refused].sort((one, other) => one.index - other.index) };
}

/** `index` is each page's position in its call. */
export async function addPages(store: Store, pages: { index: number; value: NewPage }[]): Promise<Added> {
  const additions = await store.pages.add(pages.map(({ value }) => value));
  return {
    added: additions.filter((addition) => addition === 'added').length,
    alreadyMonitored: additions.filter((addition) => addition === 'present').length,
    refused: pages.filter((_, at) => additions[at] === 'full').map(({ index }) => ({ index, problem: SITE_IS_FULL })),
  };
}
