import { ExportRecord, MONITORING_LIMITS, type Calls, type MonitorServiceDefinition } from '@gotalt/contracts';
import { inBatches } from '@gotalt/flow-control';
import { removePages } from '../changes/remove-pages';
import { pageAt } from '../page-ref';
import { timestamp } from '../time';
import { addAddresses } from './add-pages';
import { addSite } from './add-site';
import { invalid, notMonitored, readEach, requireAccount, requireAddress, requireSite } from './arguments';
import type { Discovering } from './discover';
import { exportRecords, requireFormat } from './export-records';
import { importRecords } from './import-records';
import { listChanges } from './list-changes';
import { listPages, viewPages, viewSite } from './list-pages';
import { removeAccount, removeSite, type Erasing } from './remove';
import { getSiteReport, listIssuePages, listUnreadPages, requireNote, setDismissal } from './site-report';
import { syncSite } from './sync-site';

export interface ApiOptions extends Discovering, Erasing {
  /** Lets this replica start a check without waiting for its next look. */
  onDue: () => void;
}

export function monitorApi(options: ApiOptions): Calls<MonitorServiceDefinition> {
  const { store, onDue } = options;
  const { pages, sites, extraChecks } = store;

  return {
    addSite: (request, { signal }) => addSite(options, request, signal).finally(onDue),
    syncSite: (request, { signal }) => syncSite(options, request, signal).finally(onDue),

    async addPages({ account, addresses }) {
      const added = await addAddresses(store, requireAccount(account), addresses);
      onDue();
      return { ...added, pageCount: await pages.count(account) };
    },

    async removePages({ account, addresses }) {
      requireAccount(account);
      const { taken, refused } = readEach(addresses, (address) => pageAt(account, requireAddress(address).url));
      const removed = await removePages(
        store,
        taken.map(({ value }) => value),
      );
      return { removed, refused, pageCount: await pages.count(account) };
    },

    removeSite: async ({ account, site }) =>
      removeSite(store, { account: requireAccount(account), site: requireSite(site) }),
    removeAccount: async ({ account }) => removeAccount(options, requireAccount(account)),
    listPages: (request) => listPages(store, request),
    countPages: async ({ account }) => ({ pageCount: await pages.count(requireAccount(account)) }),

    async getReport({ account, address }) {
      const ref = pageAt(requireAccount(account), requireAddress(address).url);
      const [[page], [stored]] = await Promise.all([viewPages(store, ref, [ref]), pages.whole(ref, [ref.id])]);
      if (!page) throw notMonitored('page');
      const { report } = stored ?? {};
      if (report?.result) report.result.knowledge = undefined;
      return { page, report };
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

    getSiteReport: (request) => getSiteReport(store, request),
    listIssuePages: (request) => listIssuePages(store, request),
    listUnreadPages: (request) => listUnreadPages(store, request),
    listChanges: (request) => listChanges(store, request),
    dismissIssue: async (request) =>
      setDismissal(store, request, { note: requireNote(request.note), dismissedAt: timestamp(store.now()) }),
    restoreIssue: (request) => setDismissal(store, request, undefined),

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

    async *exportRecords({ format = 1 }) {
      const batches = inBatches(
        exportRecords(store, requireFormat(format)),
        MONITORING_LIMITS.batch,
        (record) => ExportRecord.encode(record).finish().length,
      );
      for await (const records of batches) yield { records };
    },

    importRecords: (request) => importRecords(store, request),
  };
}
