import { ExportRecord, MONITORING_LIMITS, type Calls, type MonitorServiceDefinition } from '@gotalt/contracts';
import { inBatches } from '@gotalt/flow-control';
import { pageAt } from '../page-ref';
import type { Store } from '../store/store';
import { timestamp } from '../time';
import { addAddresses } from './add-pages';
import { addSite, type Discoveries } from './add-site';
import { invalid, notMonitored, readEach, requireAccount, requireAddress, requireSite } from './arguments';
import { exportRecords } from './export-records';
import { importRecords } from './import-records';
import { listPages, viewPages, viewSite } from './list-pages';

const REMOVALS_PER_CALL = 10_000;

export interface ApiOptions {
  store: Store;
  discoveries: Discoveries;
  /** Lets this replica start a check without waiting for its next look. */
  onDue: () => void;
}

export function monitorApi({ store, discoveries, onDue }: ApiOptions): Calls<MonitorServiceDefinition> {
  const { pages, sites, extraChecks } = store;

  /** In steps, so that Redis is never busy for long. */
  async function removeAll(account: string, site?: string): Promise<{ removed: number; more: boolean }> {
    for (let removed = 0; ;) {
      const refs = await pages.list(account, { site, limit: MONITORING_LIMITS.batch.items });
      if (refs.length === 0 || removed >= REMOVALS_PER_CALL) return { removed, more: refs.length > 0 };
      removed += await pages.remove(refs.slice(0, REMOVALS_PER_CALL - removed));
    }
  }

  return {
    addSite: (request, { signal }) => addSite({ store, discoveries }, request, signal).finally(onDue),

    async addPages({ account, addresses }) {
      const added = await addAddresses(store, requireAccount(account), addresses);
      onDue();
      return { ...added, pageCount: await pages.count(account) };
    },

    async removePages({ account, addresses }) {
      requireAccount(account);
      const { taken, refused } = readEach(addresses, (address) => pageAt(account, requireAddress(address).url));
      const removed = await pages.remove(taken.map(({ value }) => value));
      return { removed, refused, pageCount: await pages.count(account) };
    },

    removeSite: async ({ account, site }) => removeAll(requireAccount(account), requireSite(site)),
    removeAccount: async ({ account }) => removeAll(requireAccount(account)),
    listPages: (request) => listPages(store, request),
    countPages: async ({ account }) => ({ pageCount: await pages.count(requireAccount(account)) }),

    async getReport({ account, address }) {
      const ref = pageAt(requireAccount(account), requireAddress(address).url);
      const [[page], stored] = await Promise.all([viewPages(store, ref, [ref]), pages.withReport(ref)]);
      if (!page) throw notMonitored('page');
      return { page, report: stored?.report };
    },

    async checkNow({ account, site, address }) {
      requireAccount(account);
      if ((site === '') === (address === '')) throw invalid('Name a site or one page, and not both.');
      const page = address === '' ? undefined : pageAt(account, requireAddress(address).url);
      const watch = page ?? { account, site: requireSite(site) };
      const answer = await extraChecks.ask(watch, page?.id);
      if (answer === 'not-found') throw notMonitored(page ? 'page' : 'site');
      onDue();
      const accepted = answer !== 'too-soon';
      return { accepted, pages: accepted ? answer : 0, site: await viewSite(store, watch) };
    },

    async getSitePause(request) {
      const { site, pausedUntil, throttlesInARow } = await sites.pacing(requireSite(request.site));
      const accounts = await sites.countAccounts(site);
      return {
        site,
        pausedUntil: pausedUntil === undefined ? undefined : timestamp(pausedUntil),
        throttlesInARow,
        accounts,
      };
    },

    async *exportRecords() {
      const batches = inBatches(
        exportRecords(store),
        MONITORING_LIMITS.batch,
        (record) => ExportRecord.encode(record).finish().length,
      );
      for await (const records of batches) yield { records };
    },

    importRecords: (request) => importRecords(store, request),
  };
}
