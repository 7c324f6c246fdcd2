import { QUEUES, type RemoveAccountResponse, type RemoveSiteResponse } from '@gotalt/contracts';
import { SECOND_MS } from '@gotalt/crawl-policy';
import { EVENT_STREAM, type Search, type Searched } from '@gotalt/messaging';
import { ServerError, Status } from 'nice-grpc-common';
import { removeWatch } from '../changes/remove-pages';
import { accountHash, type Watch } from '../page-ref';
import type { Store } from '../store/store';

const PER_CALL = { pages: 10_000, sites: 1000, searchMs: 5 * SECOND_MS };

export interface Erasing {
  store: Store;
  searchAndErase: (search: Search) => Promise<Searched>;
}

export function removeSite(store: Store, watch: Watch): Promise<RemoveSiteResponse> {
  return removeWatch(store, watch, PER_CALL.pages);
}

/** Its pages go first, so that nothing more is published about them while the streams are searched. */
export async function removeAccount(erasing: Erasing, account: string): Promise<RemoveAccountResponse> {
  const { store } = erasing;
  const sites = await store.watches.sitesOf(account, undefined, PER_CALL.sites);
  let removed = 0;
  for (const site of sites) {
    const part = await removeWatch(store, { account, site }, PER_CALL.pages - removed);
    removed += part.removed;
    if (part.more) return { removed, more: true };
  }
  if (sites.length === PER_CALL.sites) return { removed, more: true };

  await store.outbox.discard((event) => (event.pageChanged ?? event.siteDigest)?.account === account);
  return { removed, more: await eraseMessages(erasing, account) };
}

/** True if the time of one call was not enough. */
async function eraseMessages({ store, searchAndErase }: Erasing, account: string): Promise<boolean> {
  // A quote inside a JSON string is escaped, so no text from a site or another account can hold these.
  const owner = `"owner":"${accountHash(account)}"`;
  const searches = [
    { stream: QUEUES.public.resultStream, text: owner },
    { stream: QUEUES.monitoring.resultStream, text: owner },
    // Last, so that an event which was on its way when the outbox was searched has arrived.
    { stream: EVENT_STREAM, text: `"account":${JSON.stringify(account)}` },
  ];
  const progress = await store.erasures.progress(account);
  const signal = AbortSignal.timeout(PER_CALL.searchMs);
  for (const search of searches) {
    const after = progress.get(search.stream) ?? 0;
    const { last, more } = await searchAndErase({ ...search, after, signal }).catch((error: unknown) => {
      const problem = `The account's pages are removed, but NATS could not erase its messages (${String(error)}).`;
      throw new ServerError(Status.UNAVAILABLE, `${problem} Ask again.`);
    });
    progress.set(search.stream, last);
    if (more) {
      await store.erasures.note(account, progress);
      return true;
    }
  }
  await store.erasures.end(account);
  return false;
}
