import {
  EXPORT_FORMAT,
  ExportRecord,
  MONITORING_LIMITS,
  type AddPagesResponse,
  type AddSiteResponse,
  type Calls,
  type Cancellable,
  type CheckNowResponse,
  type GetReportResponse,
  type GetSitePauseResponse,
  type ImportRecordsResponse,
  type ListPagesResponse,
  type MonitorServiceDefinition,
  type Refusal,
  type RemovePagesResponse,
  type SyncSiteResponse,
} from '@gotalt/contracts';
import { MAX_ADDRESS_LENGTH, MINUTE_MS } from '@gotalt/crawl-policy';
import { inBatches } from '@gotalt/flow-control';
import { limited, pages, patiently } from './calling';
import { issuesClient, type IssuesClient } from './issues';

const DISCOVERY_LIMIT_MS = MONITORING_LIMITS.discoveryMs + MINUTE_MS;

export interface BatchOptions {
  signal?: AbortSignal;
  /** Told how many addresses or records have been sent. */
  onProgress?: (done: number) => void;
}

export interface ListOptions {
  /** Only this site's pages. */
  site?: string;
  pageSize?: number;
  /** The `nextPageToken` of the part before. */
  pageToken?: string;
}

export interface ImportOptions extends BatchOptions {
  /** By default, what the export's first record says, or without that record, this release's. */
  format?: number;
  /** Only say which records are invalid. */
  checkOnly?: boolean;
}

export interface SyncOptions {
  /** Paths as robots.txt writes them. They replace the site's exclusions, for later calls too; `[]` clears them. */
  exclude?: readonly string[];
  signal?: AbortSignal;
}

/**
 * A site is its name or any address on it. Lists of any length are sent in batches, and a refusal's `index` is its
 * position in the whole list.
 */
export interface MonitoringClient extends IssuesClient {
  /** Finds where a site answers, adds its home page, and offers its sitemaps' pages, or with `addAll` adds them. */
  addSite(
    account: string,
    site: string,
    options?: { addAll?: boolean; signal?: AbortSignal },
  ): Promise<AddSiteResponse>;
  /** Reads a monitored site's sitemaps, adds their new pages, and names those that have left them. */
  syncSite(account: string, site: string, options?: SyncOptions): Promise<SyncSiteResponse>;
  addPages(account: string, addresses: readonly string[], options?: BatchOptions): Promise<AddPagesResponse>;
  removePages(account: string, addresses: readonly string[], options?: BatchOptions): Promise<RemovePagesResponse>;
  /** Returns how many pages were removed. */
  removeSite(account: string, site: string): Promise<number>;
  /** Erases its pages, history, events and stored results. Returns how many pages were removed. */
  removeAccount(account: string): Promise<number>;
  /** One part of the list. */
  list(account: string, options?: ListOptions): Promise<ListPagesResponse>;
  /** Every part of the list. */
  listAll(account: string, options?: Pick<ListOptions, 'site'>): AsyncIterable<ListPagesResponse>;
  count(account: string): Promise<number>;
  /** A page's status, and its last good report. */
  report(account: string, address: string): Promise<GetReportResponse>;
  /** The extra check, of a site or of one page. If it is too soon, the answer says when the next is possible. */
  checkNow(account: string, what: { site: string } | { address: string }): Promise<CheckNowResponse>;
  /** Whether monitoring has paused a site, whoever monitors it. */
  sitePause(site: string): Promise<GetSitePauseResponse>;
  /** Everything that is stored, of every account. */
  exportRecords(options?: { signal?: AbortSignal }): AsyncIterable<ExportRecord>;
  /** Keeps the pages that exist. A batch that holds an invalid record is left out whole, so check first. */
  importRecords(
    records: Iterable<ExportRecord> | AsyncIterable<ExportRecord>,
    options?: ImportOptions,
  ): Promise<ImportRecordsResponse>;
}

export function monitoringClient(calls: Calls<MonitorServiceDefinition>): MonitoringClient {
  const count = async (account: string): Promise<number> => (await calls.countPages({ account }, limited())).pageCount;

  return {
    ...issuesClient(calls),
    count,

    addSite: (account, address, { addAll = false, signal } = {}) =>
      calls.addSite({ account, address, addAll }, limited(signal, DISCOVERY_LIMIT_MS)),

    syncSite: (account, site, { exclude, signal } = {}) =>
      calls.syncSite(
        { account, site, exclusions: exclude && { patterns: [...exclude] } },
        limited(signal, DISCOVERY_LIMIT_MS),
      ),

    async addPages(account, all, options) {
      const { answers, refused } = await sendAll(addressBatches(all), options, (addresses, call) =>
        calls.addPages({ account, addresses }, call),
      );
      const pageCount = answers.at(-1)?.pageCount ?? (await count(account));
      return { added: sum(answers, 'added'), alreadyMonitored: sum(answers, 'alreadyMonitored'), refused, pageCount };
    },

    async removePages(account, all, options) {
      const { answers, refused } = await sendAll(addressBatches(all), options, (addresses, call) =>
        calls.removePages({ account, addresses }, call),
      );
      const pageCount = answers.at(-1)?.pageCount ?? (await count(account));
      return { removed: sum(answers, 'removed'), refused, pageCount };
    },

    removeSite: (account, site) => removeAll((call) => calls.removeSite({ account, site }, call)),
    removeAccount: (account) => removeAll((call) => calls.removeAccount({ account }, call)),

    list: (account, { site = '', pageSize = 0, pageToken = '' } = {}) =>
      calls.listPages({ account, site, pageSize, pageToken }, limited()),

    listAll: (account, { site = '' } = {}) =>
      pages((pageToken, call) =>
        calls.listPages({ account, site, pageToken, pageSize: MONITORING_LIMITS.batch.items }, call),
      ),

    report: (account, address) => calls.getReport({ account, address }, limited()),
    checkNow: (account, what) => calls.checkNow({ account, site: '', address: '', ...what }, limited()),
    sitePause: (site) => calls.getSitePause({ site }, limited()),

    async *exportRecords({ signal = new AbortController().signal } = {}) {
      for await (const { records } of calls.exportRecords({ format: EXPORT_FORMAT }, { signal })) yield* records;
    },

    async importRecords(all, { format, checkOnly = false, ...options } = {}) {
      const batches = inBatches(all, MONITORING_LIMITS.batch, (record) => ExportRecord.encode(record).finish().length);
      const { answers, refused } = await sendAll(batches, options, (records, call) => {
        format ??= records[0]?.start?.format ?? EXPORT_FORMAT;
        return calls.importRecords({ format, records, checkOnly }, call);
      });
      return { added: sum(answers, 'added'), alreadyMonitored: sum(answers, 'alreadyMonitored'), refused };
    },
  };
}

/** Of an address that is far too long, only enough is sent for it to be refused. */
function addressBatches(addresses: readonly string[]): AsyncGenerator<string[]> {
  const sendable = addresses.map((address) => address.trim().slice(0, MAX_ADDRESS_LENGTH + 1));
  return inBatches(sendable, MONITORING_LIMITS.batch, (address) => Buffer.byteLength(address));
}

/** A service that is down from the first is reported at once, and one that goes down midway is waited for. */
async function sendAll<Item, Answer extends { refused: Refusal[] }>(
  batches: AsyncIterable<Item[]>,
  { signal, onProgress }: BatchOptions = {},
  send: (batch: Item[], call: Cancellable) => Promise<Answer>,
): Promise<{ answers: Answer[]; refused: Refusal[] }> {
  const answers: Answer[] = [];
  const refused: Refusal[] = [];
  let sent = 0;
  for await (const batch of batches) {
    const answer = await (sent === 0 ? send(batch, limited(signal)) : patiently((call) => send(batch, call), signal));
    answers.push(answer);
    refused.push(...answer.refused.map(({ index, problem }) => ({ index: sent + index, problem })));
    sent += batch.length;
    onProgress?.(sent);
  }
  return { answers, refused };
}

async function removeAll(remove: (call: Cancellable) => Promise<{ removed: number; more: boolean }>): Promise<number> {
  const answers = [await remove(limited())];
  while (answers.at(-1)?.more) answers.push(await patiently(remove));
  return sum(answers, 'removed');
}

function sum<Field extends string>(answers: Record<Field, number>[], field: Field): number {
  return answers.reduce((total, answer) => total + answer[field], 0);
}
