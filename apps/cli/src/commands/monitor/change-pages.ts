import type { ListedAddress, UnusableRow } from '@gotalt/address-list';
import type { BatchOptions, MonitoringClient } from '@gotalt/client/over-grpc';
import type { Refusal } from '@gotalt/contracts';
import { parseAddress } from '@gotalt/crawl-policy';
import { plainText } from '@gotalt/report/plain-text';
import { counted, figure } from '@gotalt/wording';
import { readAddressFile, showUnusable } from '../../address-file';
import { CommandError, EXIT } from '../../exit';
import { print, printJson } from '../../output';
import { withProgress } from '../../progress';
import { withMonitoring, type AccountOptions } from './connect';
import { totalLine } from '@gotalt/report/monitoring';

const MAX_ROWS = 1_000_000;

export interface PagesOptions extends AccountOptions {
  file?: string;
  column?: string;
}

export async function add(urls: string[], options: PagesOptions): Promise<void> {
  const outcome = await send(urls, options, (monitoring, addresses, batch) =>
    monitoring.addPages(options.account, addresses, batch),
  );
  const { added, alreadyMonitored, pageCount } = outcome;
  const repeats = alreadyMonitored > 0 ? `, and left ${figure(alreadyMonitored)} that it had already` : '';
  if (options.json) printJson(outcome);
  else print(`Added ${counted(added, 'page')} to the account${repeats}. It monitors ${counted(pageCount, 'page')}.`);
  if (added + alreadyMonitored === 0) process.exitCode = EXIT.usage;
}

export async function remove(urls: string[], options: PagesOptions): Promise<void> {
  const outcome = await send(urls, options, (monitoring, addresses, batch) =>
    monitoring.removePages(options.account, addresses, batch),
  );
  showRemoval(outcome, options);
}

export async function removeSite(site: string, options: AccountOptions): Promise<void> {
  const { account } = options;
  await withMonitoring(async (monitoring) => {
    const removed = await monitoring.removeSite(account, site);
    showRemoval({ removed, pageCount: await monitoring.count(account) }, options);
  });
}

export async function removeAccount(options: AccountOptions): Promise<void> {
  const removed = await withMonitoring((monitoring) => monitoring.removeAccount(options.account));
  showRemoval({ removed, pageCount: 0 }, options);
}

function showRemoval(outcome: { removed: number; pageCount: number }, { json }: AccountOptions): void {
  if (json) printJson(outcome);
  else print(`Removed ${counted(outcome.removed, 'page')}. ${totalLine(outcome.pageCount)}`);
}

/** Sends what the user listed, and reports by line what was unusable or refused. */
async function send<Answer extends { refused: Refusal[] }>(
  urls: string[],
  options: PagesOptions,
  call: (monitoring: MonitoringClient, addresses: string[], batch: BatchOptions) => Promise<Answer>,
): Promise<Omit<Answer, 'refused'> & { unusable: UnusableRow[] }> {
  const { rows, unusable } = await gather(urls, options);
  const addresses = rows.map(({ address }) => address);
  const { refused, ...answer } = await withMonitoring((monitoring) =>
    withProgress('Sending the list', (progress) =>
      call(monitoring, addresses, {
        onProgress: (done) => progress.update(`Sent ${figure(done)} of ${figure(rows.length)}`, done / rows.length),
      }),
    ),
  );
  const refusedRows = refused.map(({ index, problem }) => ({ line: rows[index]?.line ?? 0, text: '', problem }));
  showUnusable(refusedRows);
  return { ...answer, unusable: [...unusable, ...refusedRows] };
}

async function gather(
  urls: string[],
  { file, column }: PagesOptions,
): Promise<{ rows: Pick<ListedAddress, 'line' | 'address'>[]; unusable: UnusableRow[] }> {
  if ((file === undefined) === (urls.length === 0)) {
    throw new CommandError(EXIT.usage, "Give either the pages' addresses or --file.");
  }
  if (file === undefined) {
    for (const url of urls) requireUsable(url);
    return { rows: urls.map((address, index) => ({ line: index + 1, address })), unusable: [] };
  }
  const { source, addresses, unusable } = await readAddressFile(file, { limit: MAX_ROWS, column });
  if (source !== 'sitemap-index') return { rows: addresses, unusable };
  const problem = 'The file is a sitemap index, which lists sitemaps and not pages.';
  throw new CommandError(EXIT.usage, `${problem} Give one of those, or use \`monitor add-site --all\`.`);
}

/** A slip on the command line is easy to mend, so it stops the whole command. */
function requireUsable(url: string): void {
  const parsed = parseAddress(url);
  if (parsed.usable) return;
  throw new CommandError(EXIT.usage, `"${plainText(url.slice(0, 100))}": ${parsed.problem} Nothing was changed.`);
}
