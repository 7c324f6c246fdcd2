import type { ImagePlan, PageImageMemory } from '@gotalt/contracts';
import { memoryFrom, sharedKeysOf, turnsOf } from '@gotalt/page-changes';
import type { PageKey } from './page-ref';
import type { StoredState } from './page-state';
import type { Store } from './store/store';

/** Tells a page's next check whose turn it is among its images, and which of them need no request. */
export async function planImages(store: Store, page: PageKey, state: StoredState): Promise<ImagePlan> {
  const [ofPage, ofSite, extraAt = 0] = await Promise.all([
    memoryOf(store, page, state),
    store.watches.sharedImages(page),
    store.extraChecks.askedAt(page),
  ]);
  const isExtra = extraAt >= Date.parse(state.page.reportAt ?? '');
  return { ...turnsOf(ofPage, isExtra), shared: sharedKeysOf(ofSite, store.now(), extraAt) };
}

/** A page of format 1 has only its report to go by. */
async function memoryOf(store: Store, page: PageKey, state: StoredState): Promise<PageImageMemory> {
  if (state.imageMemory) return state.imageMemory;
  const [stored] = state.page.reportAt ? await store.pages.whole(page, [page.id]) : [];
  return memoryFrom(stored?.report);
}
