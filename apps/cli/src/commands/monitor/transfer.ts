import { rename, rm, stat } from 'node:fs/promises';
import type { MonitoringClient } from '@gotalt/client/over-grpc';
import { ExportRecord, type ImportRecordsResponse, type Refusal } from '@gotalt/contracts';
import { counted, figure } from '@gotalt/wording';
import { showUnusable } from '../../address-file';
import { CommandError, EXIT } from '../../exit';
import { fileError, writeOutput } from '../../files';
import { isMuchSmaller } from '../../much-smaller';
import { print, printAll, printAside, printJson } from '../../output';
import { withProgress, type Progress } from '../../progress';
import { withRereadable, type Rereadable } from '../../rereadable';
import { withMonitoring } from './connect';
import { lineError, pagesInExport, readExport } from './read-export';

const PAGES_PER_UPDATE = 100;

/** The lines of one export. */
export class ExportLines implements AsyncIterable<string> {
  /** So far. */
  pages = 0;

  constructor(
    private readonly monitoring: MonitoringClient,
    private readonly progress?: Progress,
  ) {}

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    let expected = 0;
    for await (const record of this.monitoring.exportRecords()) {
      expected = record.start?.expectedPages ?? expected;
      if (record.page && ++this.pages % PAGES_PER_UPDATE === 0) {
        const share = expected > 0 ? Math.min(1, this.pages / expected) : undefined;
        this.progress?.update(`Exported ${counted(this.pages, 'page')}`, share);
      }
      yield `${JSON.stringify(ExportRecord.toJSON(record))}\n`;
    }
  }
}

export async function exportTo(file: string, { allowSmaller = false }: { allowSmaller?: boolean }): Promise<void> {
  const { pages } = await withMonitoring(async (monitoring) => {
    if (file !== '-') {
      return withProgress('Exporting', (progress) =>
        replaceFile(file, new ExportLines(monitoring, progress), allowSmaller),
      );
    }
    const lines = new ExportLines(monitoring);
    await printAll(lines);
    return lines;
  });
  printAside(`Exported ${counted(pages, 'page')}.`);
}

/** An export that fails, or that follows a loss of data, must not take yesterday's good one with it. */
async function replaceFile(file: string, lines: ExportLines, allowSmaller: boolean): Promise<ExportLines> {
  const existing = await stat(file).catch(() => undefined);
  if (existing && !existing.isFile()) return writeOutput(file, lines).then(() => lines);
  const pagesBefore =
    existing && !allowSmaller
      ? await pagesInExport(file).catch((cause: unknown) => {
          throw fileError(`Cannot read ${file}`, cause);
        })
      : 0;
  const partial = `${file}.partial`;
  try {
    await writeOutput(partial, lines);
    if (isMuchSmaller(lines.pages, pagesBefore)) {
      const sizes = `${file} has ${counted(pagesBefore, 'page')}, and monitoring now has ${figure(lines.pages)}`;
      const advice = 'If data was lost, import that file. To replace it, add --allow-smaller.';
      throw new CommandError(EXIT.condition, `${sizes}, so the file was kept. ${advice}`);
    }
    await rename(partial, file);
    return lines;
  } finally {
    await rm(partial, { force: true });
  }
}

export async function importFrom(file: string, { json }: { json?: boolean }): Promise<void> {
  const { refused, ...counts } = await withRereadable(file, async (source) => {
    await checkExport(source);
    return importExport(source);
  });
  const unusable = refused.map(({ index, problem }) => ({ line: index, text: '', problem }));
  showUnusable(unusable);
  const kept = counts.alreadyMonitored > 0 ? `, and kept ${figure(counts.alreadyMonitored)} that existed` : '';
  if (json) printJson({ ...counts, unusable });
  else print(`Imported ${counted(counts.added, 'page')}${kept}.`);
}

/** Changes nothing, and throws unless the scheduler would take every record. */
export async function checkExport(source: Rereadable): Promise<void> {
  const [invalid] = (await withMonitoring((monitoring) => sendExport(monitoring, source, true))).refused;
  if (invalid) throw lineError(invalid.index, invalid.problem);
}

export function importExport(source: Rereadable): Promise<ImportRecordsResponse> {
  return withMonitoring((monitoring) => sendExport(monitoring, source, false));
}

/** In its answer, a refusal's index is its line. */
async function sendExport(
  monitoring: MonitoringClient,
  source: Rereadable,
  checkOnly: boolean,
): Promise<ImportRecordsResponse> {
  let share = 0;
  async function* records(): AsyncGenerator<ExportRecord> {
    for await (const read of readExport(source)) {
      share = read.share;
      yield read.record;
    }
  }
  const doing = checkOnly ? 'Checking the export' : 'Importing';
  const answer = await withProgress(doing, (progress) => {
    const onProgress = (done: number): void => progress.update(`${doing}: ${counted(done, 'record')}`, share);
    return monitoring.importRecords(records(), { checkOnly, onProgress });
  });
  return { ...answer, refused: await byLine(source, answer.refused) };
}

/** The file is read again, rather than every record's line being kept. */
async function byLine(source: Rereadable, refused: Refusal[]): Promise<Refusal[]> {
  if (refused.length === 0) return [];
  const problems = new Map(refused.map(({ index, problem }) => [index, problem]));
  const found: Refusal[] = [];
  let index = 0;
  for await (const { line } of readExport(source)) {
    const problem = problems.get(index++);
    if (problem !== undefined) found.push({ index: line, problem });
  }
  return found;
}
