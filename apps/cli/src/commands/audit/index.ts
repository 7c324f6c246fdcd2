import { plainText } from '@gotalt/report/plain-text';
import type { Command } from 'commander';
import { EXIT } from '../../exit';
import { printAside } from '../../output';
import { withProgress } from '../../progress';
import { addReportOptions, deliverReport, type ReportOptions } from '../../report-options';

export function addAuditCommand(program: Command): void {
  const command = program
    .command('audit')
    .description('audit saved HTML, fetching nothing')
    .argument('<file...>', 'HTML files, or - for standard input');

  addReportOptions(command).action(async (paths: string[], options: ReportOptions) => {
    const { auditFiles, refuseToOverwrite } = await import('./audit-files');
    if (options.html !== undefined) await refuseToOverwrite(options.html, paths);
    const result = await withProgress('Auditing', (progress) =>
      auditFiles(paths, { lists: options.html !== undefined, progress }),
    );
    const code = await deliverReport(result, options);

    const problems = result.pages.filter(({ reason }) => reason);
    for (const { message } of problems) printAside(`gotaltbot: ${plainText(message)}`);
    process.exitCode = problems.length > 0 ? EXIT.usage : code;
  });
}
