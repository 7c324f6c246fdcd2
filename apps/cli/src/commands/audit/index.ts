import { WCAG_LEVELS, type WcagLevel } from '@gotalt/page-audit/wcag';
import { InvalidArgumentError, type Command } from 'commander';
import { addReportOptions } from '../../report-options';
import type { AuditOptions } from './audit';

export function addAuditCommand(program: Command): void {
  const command = program
    .command('audit')
    .description('audit saved HTML or a built site, fetching nothing')
    .argument('<path...>', 'HTML files, the folder of a built site, or - for standard input');

  addReportOptions(command)
    .option('--level <level>', 'keep only the findings of this WCAG level or a lower one: A, AA or AAA', parseWcagLevel)
    .option('--baseline <file>', 'compare with an earlier --json result, and exit with 1 only on what is new')
    .option('--sarif <file>', 'also write the findings as SARIF 2.1.0, for code scanning')
    .action(async (paths: string[], options: AuditOptions) => {
      const { audit } = await import('./audit');
      process.exitCode = await audit(paths, options, program.version() ?? '');
    });
}

function parseWcagLevel(text: string): WcagLevel {
  const level = WCAG_LEVELS.find((each) => each === text.trim().toUpperCase());
  if (!level) throw new InvalidArgumentError('Use A, AA or AAA.');
  return level;
}
