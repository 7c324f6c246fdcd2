import { isOurFault } from '@gotalt/contracts';
import { PAGE_RULES, type WcagLevel } from '@gotalt/page-audit';
import { auditJson, auditPage, auditSarif, auditText, SARIF_MAX_RESULTS } from '@gotalt/report/audit';
import { countFindings } from '@gotalt/report/check';
import { plainText } from '@gotalt/report/plain-text';
import { figure } from '@gotalt/wording';
import { EXIT, type ExitCode } from '../../exit';
import { writeOutput } from '../../files';
import { print, printAll, printAside, terminal } from '../../output';
import { withProgress } from '../../progress';
import { deliver, deliverReport, exitCodeFor, type ReportOptions } from '../../report-options';
import { findPages } from './find-pages';
import { refuseToOverwrite } from './refuse-to-overwrite';
import { repositoryUris } from './repository-uri';
import { runAudit, type AuditRun } from './run-audit';

export interface AuditOptions extends ReportOptions {
  level?: WcagLevel;
  sarif?: string;
  baseline?: string;
}

export async function audit(paths: string[], options: AuditOptions, version: string): Promise<ExitCode> {
  const { level, baseline, html, sarif, failOn } = options;
  const files = await findPages(paths);
  const pagePaths = files.map(({ path }) => path);
  await refuseToOverwrite(options, pagePaths);

  const isByPage = baseline === undefined && files.every(({ sitePath }) => sitePath === undefined);
  const run = await withProgress('Auditing', (progress) =>
    runAudit(files, { level, baseline, lists: isByPage && html !== undefined, progress }),
  );
  const { result, changes } = run;
  try {
    // First, because a reader such as `head` ends this process by closing the pipe.
    if (sarif !== undefined) await writeSarif(sarif, run, version);
  } finally {
    if (isByPage) await deliverReport({ ...result, pages: [...run.wholePages()], ...(level && { level }) }, options);
    else await deliverByIssue(run, options);
  }

  for (const { reason, message } of result.pages) if (reason) printAside(`gotaltbot: ${plainText(message)}`);
  if (result.reason) return isOurFault(result.reason) ? EXIT.service : EXIT.usage;
  return changes ? exitCodeFor(changes.added.counts, failOn ?? 'review') : exitCodeFor(countFindings(result), failOn);
}

function deliverByIssue(run: AuditRun, options: AuditOptions): Promise<void> {
  return deliver(options, {
    page: () => auditPage(run),
    printJson: () => printAll(auditJson(run, run.wholePages(), options.level)),
    printText: () => print(auditText(run, terminal())),
  });
}

async function writeSarif(path: string, run: AuditRun, version: string): Promise<void> {
  const tool = { version, rules: PAGE_RULES, uriOf: repositoryUris(process.cwd()) };
  const { log, leftOut } = auditSarif(run, tool);
  await writeOutput(path, `${JSON.stringify(log)}\n`);
  const cut = `. It has the first ${figure(SARIF_MAX_RESULTS)} issues, and leaves out ${figure(leftOut)}.`;
  printAside(`The SARIF log is in ${plainText(path)}${leftOut > 0 ? cut : ''}`);
}
