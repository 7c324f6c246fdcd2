// The layout that the first release wrote. Its values are those of format 2, without the fields added since.
import { siteToken } from '@gotalt/crawl-policy';
import type { Watch } from '../page-ref';

export const PREFIX = 'gotalt:{monitoring}';

/** The keys that all sites shared. Every script of that release which writes anything uses one of them. */
export const SHARED = ['turns', 'leases', 'pauses', 'throttles', 'extra-checks', 'due', 'outbox'] as const;

/** Where fence.lua has put a shared key. */
export const setAside = (name: (typeof SHARED)[number]): string => `${PREFIX}:format-1:${name}`;

/** The beginnings of the names of the keys of one site, account or watch. */
export const OWNED = ['site', 'accounts', 'index', 'states', 'reports', 'due'].map((name) => `${PREFIX}:${name}:`);

export function oldSiteKeys(site: string): Record<'pacing' | 'accounts', string> {
  return { pacing: `${PREFIX}:site:${siteToken(site)}`, accounts: `${PREFIX}:accounts:${siteToken(site)}` };
}

export function oldWatchKeys({ site, account }: Watch): Record<'states' | 'reports' | 'due', string> {
  const owner = `${siteToken(site)}:${encodeURIComponent(account)}`;
  return { states: `${PREFIX}:states:${owner}`, reports: `${PREFIX}:reports:${owner}`, due: `${PREFIX}:due:${owner}` };
}
