import { syncText } from '@gotalt/report/site';
import { print, printJson, terminal } from '../../output';
import { withProgress } from '../../progress';
import { withMonitoring, type AccountOptions } from './connect';
import { exitAfterDiscovery } from './discovery-exit';

export interface SyncSiteOptions extends AccountOptions {
  exclude?: string[];
  clearExclusions?: boolean;
}

export async function syncSite(site: string, options: SyncSiteOptions): Promise<void> {
  const { account, json, clearExclusions, exclude = clearExclusions ? [] : undefined } = options;
  const answer = await withMonitoring((monitoring) =>
    withProgress("Reading the site's sitemaps", () => monitoring.syncSite(account, site, { exclude })),
  );
  if (json) printJson(answer);
  else print(syncText(answer, terminal()));
  process.exitCode = exitAfterDiscovery(answer.result);
}
