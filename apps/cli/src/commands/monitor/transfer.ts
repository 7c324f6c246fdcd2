import { once } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rename, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { MonitoringClient } from '@gotalt/client/over-grpc';
import { ExportRecord, type ImportRecordsResponse, type Refusal } from '@gotalt/contracts';
import { counted, figure } from '@gotalt/wording';
import { showUnusable } from '../../address-file';
import { fileError, writeOutput } from '../../files';
import { print, printAside, printJson } from '../../output';
import { withProgress, type Progress } from '../../progress';
import { withMonitoring } from './connect';
import { lineError, readExport } from './read-export';

const PAGES_PER_UPDATE = 100;

export async function exportTo(file: string): Promise<void> {
  let pages = 0;
  async function* lines(monitoring: MonitoringClient, progress?: Progress): AsyncGenerator<string> {
    let expected = 0;
    for await (const record of monitoring.exportRecords()) {
      expected = record.start?.expectedPages ?? expected;
      if (record.page && ++pages % PAGES_PER_UPDATE === 0) {
        progress?.update(
          `Exported ${counted(pages, 'page')}`,
          expected > 0 ? Math.min(1, pages / expected) : undefined,
        );
      }
      yield `${JSON.stringify(ExportRecord.toJSON(record))}\n`;
    }
  }

  await withMonitoring(async (monitoring) => {
    if (file !== '-') return withProgress('Exporting', (progress) => replaceFile(file, lines(monitoring, progress)));
    for await (const line of lines(monitoring)) if (!process.stdout.write(line)) await once(process.stdout, 'drain');
  });
  printAside(`Exported ${counted(pages, 'page')}.`);
}

/** An export that fails must not take yesterday's good one with it. */
async function replaceFile(file: string, content: AsyncIterable<string>): Promise<void> {
  const existing = await stat(file).catch(() => undefined);
  if (existing && !existing.isFile()) return writeOutput(file, content);
  const partial = `${file}.partial`;
  try {
    await writeOutput(partial, content);
    await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

export async function importFrom(file: string, { json }: { json?: boolean }): Promise<void> {
  const { refused, ...counts } = await withRereadable(file, (path) =>
    withMonitoring(async (monitoring) => {
      const [invalid] = (await sendExport(monitoring, path, true)).refused;
      if (invalid) throw lineError(invalid.index, invalid.problem);
      return sendExport(monitoring, path, false);
    }),
  );
  const unusable = refused.map(({ index, problem }) => ({ line: index, text: '', problem }));
  showUnusable(unusable);
  const kept = counts.alreadyMonitored > 0 ? `, and kept ${figure(counts.alreadyMonitored)} that existed` : '';
  if (json) printJson({ ...counts, unusable });
  else print(`Imported ${counted(counts.added, 'page')}${kept}.`);
}

/** In its answer, a refusal's index is its line. */
async function sendExport(
  monitoring: MonitoringClient,
  path: string,
  checkOnly: boolean,
): Promise<ImportRecordsResponse> {
  let share = 0;
  async function* records(): AsyncGenerator<ExportRecord> {
    for await (const read of readExport(path)) {
      share = read.share;
      yield read.record;
    }
  }
  const doing = checkOnly ? 'Checking the export' : 'Importing';
  const answer = await withProgress(doing, (progress) => {
    const onProgress = (done: number): void => progress.update(`${doing}: ${counted(done, 'record')}`, share);
    return monitoring.importRecords(records(), { checkOnly, onProgress });
  });
  return { ...answer, refused: await byLine(path, answer.refused) };
}

/** The file is read again, rather than every record's line being kept. */
async function byLine(path: string, refused: Refusal[]): Promise<Refusal[]> {
  if (refused.length === 0) return [];
  const problems = new Map(refused.map(({ index, problem }) => [index, problem]));
  const found: Refusal[] = [];
  let index = 0;
  for await (const { line } of readExport(path)) {
    const problem = problems.get(index++);
    if (problem !== undefined) found.push({ index: line, problem });
  }
  return found;
}

/** An export is checked whole before any of it is taken, and can be too large for memory, so a copy is read twice. */
async function withRereadable<T>(file: string, work: (path: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'gotalt-import-'));
  try {
    const copy = join(folder, 'export.jsonl');
    await pipeline(file === '-' ? process.stdin : createReadStream(file), createWriteStream(copy)).catch(
      (cause: unknown) => {
        throw fileError(`Cannot read ${file === '-' ? 'standard input' : file}`, cause);
      },
    );
    return await work(copy);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
