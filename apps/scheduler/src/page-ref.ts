import { hash } from 'node:crypto';
import { siteOf } from '@gotalt/crawl-policy';

/** One account's interest in one site. Its pages are stored, listed and scheduled together. */
export interface Watch {
  account: string;
  site: string;
}

/** What finds a stored page. */
export interface PageKey extends Watch {
  /** Short, since Redis holds it four times over. */
  id: string;
}

export interface PageRef extends PageKey {
  /** Its line in the account's index: the site, a space, and the address without its scheme. */
  entry: string;
}

/** Addresses that differ only in scheme are one page, so neither scheme's own port counts. */
export function pageAt(account: string, url: URL): PageRef {
  const port = ['', '80', '443'].includes(url.port) ? '' : `:${url.port}`;
  const host = url.hostname.replace(/\.$/, '');
  return pageOfEntry(account, `${siteOf(url)} ${host}${port}${url.pathname}${url.search}`);
}

export function pageOfEntry(account: string, entry: string): PageRef {
  const site = entry.slice(0, entry.indexOf(' '));
  return { account, site, entry, id: hash('sha256', `${entry} ${account}`, 'base64url').slice(0, 16) };
}

export function isPageId(text: string): boolean {
  return /^[\w-]{16}$/.test(text);
}

/** Stands for an account where its name must not: in a request's labels, and in what outlives its erasure. */
export function accountHash(account: string): string {
  return hash('sha256', `account ${account}`, 'base64url').slice(0, 16);
}

/** Items that belong to one watch, with that watch. The order is kept. */
export function byWatch<T>(items: readonly T[], watchOf: (item: T) => Watch): { watch: Watch; items: T[] }[] {
  const groups = new Map<string, { watch: Watch; items: T[] }>();
  for (const item of items) {
    const watch = watchOf(item);
    const key = `${watch.site} ${watch.account}`;
    const group = groups.get(key) ?? { watch, items: [] };
    groups.set(key, group);
    group.items.push(item);
  }
  return [...groups.values()];
}
