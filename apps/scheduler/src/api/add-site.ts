import type { AddSiteRequest, AddSiteResponse } from '@gotalt/contracts';
import { addPages, markListed } from '../changes/add-pages';
import { pageAt } from '../page-ref';
import { newPage } from './add-pages';
import { requireAccount, requireAddress, requireSite, usableAddresses } from './arguments';
import { discover, type Discovering } from './discover';

export async function addSite(
  discovering: Discovering,
  { account, address, addAll }: AddSiteRequest,
  signal: AbortSignal,
): Promise<AddSiteResponse> {
  const { store } = discovering;
  const watch = { account: requireAccount(account), site: requireSite(address) };
  const result = await discover(discovering, { ...watch, address }, signal);

  const { siteUrl = '', pages: offered = [] } = result.discovery ?? {};
  const chosen = addAll ? offered.filter(({ blocked }) => !blocked).map(({ url }) => url) : [];
  const now = store.now();
  const addresses = usableAddresses(siteUrl === '' ? [] : [siteUrl, ...chosen]);
  const additions = await addPages(
    store,
    addresses.map((each, index) => newPage(account, each, { now, index })),
  );

  const monitored = await store.pages.monitored(offered.map(({ url }) => ({ url, ...pageAt(account, new URL(url)) })));
  await markListed(store, monitored);
  if (siteUrl !== '') {
    // With the folder that was entered, where a sitemap may lie.
    const discoveryAddress = new URL(siteUrl).origin + requireAddress(address).url.pathname;
    await store.watches.amend(watch, { discoveryAddress });
  }
  return {
    result,
    monitoredUrls: monitored.map(({ url }) => url),
    added: additions.filter((addition) => addition === 'added').length,
    pageCount: await store.pages.count(account),
  };
}
