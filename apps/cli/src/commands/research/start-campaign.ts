import { basename } from 'node:path';
import type { AddressList, UnusableRow } from '@gotalt/address-list';
import type { ResearchClient } from '@gotalt/client/over-grpc';
import { RESEARCH_LIMITS, type Campaign } from '@gotalt/contracts';
import { counted, figure } from '@gotalt/wording';
import { readAddressFile, showUnusable } from '../../address-file';
import { printAside } from '../../output';
import { withProgress } from '../../progress';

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

export async function readList(file: string, { column, name }: ListOptions): Promise<NamedList> {
  const list = await readAddressFile(file, { limit: RESEARCH_LIMITS.sites, column });
  return { ...list, name: name ?? (file === '-' ? '' : basename(file).slice(0, RESEARCH_LIMITS.nameLength)) };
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
