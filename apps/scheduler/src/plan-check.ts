import type { CheckRequest, PageKnowledge, PageReport } from '@gotalt/contracts';
import { knowledgeFor, memoryFrom, sharedKeysOf, turnsOf } from '@gotalt/page-changes';
import type { PageKey } from './page-ref';
import type { StoredState } from './page-state';
import type { Store } from './store/store';

export type CheckPlan = Pick<CheckRequest, 'imagePlan' | 'knowledge'>;

/** Tells a page's next check whose turn it is among its images, and what it need not download or ask for again. */
export async function planCheck(store: Store, page: PageKey, state: StoredState): Promise<CheckPlan> {
  // A page of format 1 has no memory of its images, and only its report to go by.
  const needsReport = state.page.reportAt !== undefined && (state.hasKnowledge === true || !state.imageMemory);
  const [[stored], ofSite, extraAt = 0] = await Promise.all([
    needsReport ? store.pages.whole(page, [page.id]) : [],
    store.watches.sharedImages(page),
    store.extraChecks.askedAt(page),
  ]);
  const ofPage = state.imageMemory ?? memoryFrom(stored?.report);
  const turns = turnsOf(ofPage, extraAt >= Date.parse(state.page.reportAt ?? ''));
  const own = knowledgeFor(ofPage, turns);
  const others = ofSite.known.filter(({ address }) => !own.some((known) => known.address === address));
  return {
    imagePlan: { ...turns, shared: sharedKeysOf(ofSite, store.now(), extraAt), known: [...own, ...others] },
    knowledge: knowledgeIn(stored?.report),
  };
}

function knowledgeIn(report: PageReport | undefined): PageKnowledge | undefined {
  const { knowledge, pages } = report?.result ?? {};
  return knowledge && { ...knowledge, page: pages?.[0] };
}
