import { realpath } from 'node:fs/promises';
import { basename } from 'node:path';
import { CheckResult, endingOf, failure, PageResult, type Failure } from '@gotalt/contracts';
import { auditHtml, decodeHtml, PageTooComplexError } from '@gotalt/page-audit';
import { plainText } from '@gotalt/report/plain-text';
import { CommandError, EXIT } from '../../exit';
import { readInput } from '../../files';
import type { Progress } from '../../progress';
import { whyNotHtml } from './not-html';

/** More than a fetched page may have, as a saved one often has its images inside it. */
const MAX_FILE_BYTES = 50 * 1024 * 1024;

interface AuditedFile {
  page: PageResult;
  notes: string[];
  failed?: Failure;
}

export interface AuditFilesOptions {
  /** Also return each page's outline, links and alt text. */
  lists: boolean;
  progress: Progress;
}

/** One page for each file, whatever becomes of it. The result ends as the first file that failed did. */
export async function auditFiles(paths: string[], { lists, progress }: AuditFilesOptions): Promise<CheckResult> {
  const startedAt = new Date().toISOString();
  const files: AuditedFile[] = [];
  for (const path of paths) {
    progress.update(`Auditing ${plainText(path)}`, paths.length > 1 ? files.length / paths.length : undefined);
    files.push(await auditFile(path, lists));
  }
  return CheckResult.create({
    ...endingOf(files.find(({ failed }) => failed)?.failed),
    pages: files.map(({ page }) => page),
    notes: [...new Set(files.flatMap(({ notes }) => notes))],
    startedAt,
    finishedAt: new Date().toISOString(),
  });
}

async function auditFile(path: string, lists: boolean): Promise<AuditedFile> {
  const name = path === '-' ? 'standard input' : path;
  const refuse = (failed: Failure): AuditedFile => ({
    page: PageResult.create({ url: path, ...endingOf(failed) }),
    notes: [],
    failed,
  });
  try {
    const html = decodeHtml(await readInput(path, MAX_FILE_BYTES));
    const why = whyNotHtml(html);
    if (why) return refuse(failure('not-html', `Cannot audit ${name}, which is not HTML: ${why}.`));
    // Without its folder, so that a report is the same on every machine and gives away no path.
    const url = `file:///${encodeURIComponent(basename(path))}`;
    // A browser too goes by the name of a file that it opens.
    const contentType = /\.xht(ml)?$/i.test(path) ? 'application/xhtml+xml' : undefined;
    const { notes, ...audit } = auditHtml(html, { url, lists, contentType });
    return { page: PageResult.create({ url: path, ...endingOf(undefined), ...audit }), notes };
  } catch (error) {
    if (error instanceof CommandError) return refuse(failure('invalid-request', error.message));
    if (error instanceof PageTooComplexError) return refuse(failure('too-large', `${name}: ${error.message}`));
    throw error;
  }
}

/** `audit page.html --html page.html` is an easy slip. */
export async function refuseToOverwrite(output: string, inputs: string[]): Promise<void> {
  const [target, ...sources] = await Promise.all([output, ...inputs].map((path) => realpath(path).catch(() => '')));
  if (target && sources.includes(target)) {
    throw new CommandError(EXIT.usage, `--html would overwrite ${plainText(output)}, which is being audited.`);
  }
}
