import { basename } from 'node:path';
import { readAddressList, type AddressList, type UnusableRow } from '@gotalt/address-list';
import { RESEARCH_LIMITS, type ResearchClient } from '@gotalt/client/research';
import type { Campaign } from '@gotalt/contracts';
import { plainText } from '@gotalt/report/plain-text';
import { CommandError, EXIT } from '../../exit';
import { readInput } from '../../files';
import { printAside } from '../../output';
import { withProgress } from '../../progress';
import { counted, figure } from './wording';

const MAX_LIST_BYTES = 256 * 1024 * 1024;
const MAX_ROWS_SHOWN = 50;
const MAX_NAME_LENGTH = 200;

export interface ListOptions {
  column?: string;
  name?: string;
}

export type NamedList = AddressList & { name: string };

export interface Upload {
  campaign: Campaign;
  /** Rows whose site an earlier row had named. */
  repeats: number;
  unusable: UnusableRow[];
}

/** Needs no service, so that a list that will not do is refused before anything is stored. */
export async function readList(file: string, { column, name }: ListOptions): Promise<NamedList> {
  const list = readAddressList(await readInput(file, MAX_LIST_BYTES), { limit: RESEARCH_LIMITS.sites, column });
  if (!list.readable) throw new CommandError(EXIT.usage, plainText(list.problem));
  for (const note of list.notes) printAside(note);
  showUnusable(list.unusable);
  if (list.addresses.length === 0) throw new CommandError(EXIT.usage, 'The list holds no usable address.');
  return { ...list, name: name ?? (file === '-' ? '' : basename(file).slice(0, MAX_NAME_LENGTH)) };
}

export async function uploadList(research: ResearchClient, list: NamedList): Promise<Upload> {
  const { name, columns, addresses } = list;
  const { campaign, repeats, refused } = await withProgress('Sending the list', (progress) =>
    research.start(
      { name, columns, rows: addresses },
      { onProgress: (done, total) => progress.update(`Sent ${figure(done)} of ${figure(total)} rows`, done / total) },
    ),
  );
  const refusedRows = refused.map((row) => ({ ...row, text: '' }));
  showUnusable(refusedRows);
  if (repeats > 0)
    printAside(`${counted(repeats, 'row')} named a site again. Each site is checked once, by its first row.`);
  return { campaign, repeats, unusable: [...list.unusable, ...refusedRows] };
}

function showUnusable(rows: UnusableRow[]): void {
  for (const { line, text, problem } of rows.slice(0, MAX_ROWS_SHOWN)) {
    printAside(`Skipped line ${line}${text && ` (${plainText(text)})`}: ${problem}`);
  }
  const rest = rows.length - MAX_ROWS_SHOWN;
  if (rest > 0) printAside(`Skipped ${counted(rest, 'more row')}. --json lists them all.`);
}
