import type { CheckResult } from '@gotalt/contracts';
import type { Counts, Level } from '@gotalt/report';
import { InvalidArgumentError, type Command } from 'commander';
import { EXIT, type ExitCode } from './exit';
import { writeOutput } from './files';
import { print, printAside, printJson, terminal } from './output';

export interface ReportOptions {
  json?: boolean;
  html?: string;
  failOn?: Level;
}

/** Adds the options that `deliverReport` obeys. */
export function addReportOptions(command: Command): Command {
  return command
    .option('--json', 'print the result as JSON, in place of the report')
    .option('--html <file>', 'also write the report as one self-contained HTML file')
    .option(
      '--fail-on <severity>',
      'exit with 1 on a finding this grave or worse: error, warning or review',
      parseLevel,
    );
}

/** Also as the JSON spells it, and in the plural. */
function parseLevel(text: string): Level {
  const level = /^(?:severity_)?(error|warning|review)s?$/.exec(text.trim().toLowerCase())?.[1];
  if (!level) throw new InvalidArgumentError('Use error, warning or review.');
  return level as Level;
}

/** Prints the result, writes its HTML file, and returns the exit code that `--fail-on` calls for. */
export async function deliverReport(result: CheckResult, options: ReportOptions): Promise<ExitCode> {
  const { countFindings, renderHtmlReport, renderTextReport } = await import('@gotalt/report');
  await deliver(options, {
    page: () => renderHtmlReport(result),
    printJson: () => printJson(result),
    printText: () => print(renderTextReport(result, terminal())),
  });
  return exitCodeFor(countFindings(result), options.failOn);
}

interface Forms {
  page: () => string;
  printJson: () => Promise<void> | void;
  printText: () => void;
}

/** Gives the forms of a report that the options ask for. */
export async function deliver({ json, html }: ReportOptions, forms: Forms): Promise<void> {
  try {
    // First, because a reader such as `head` ends this process by closing the pipe.
    if (html !== undefined) await writeOutput(html, forms.page());
  } finally {
    if (json) await forms.printJson();
    else forms.printText();
  }
  if (html !== undefined) printAside(`The HTML report is in ${html}`);
}

export function exitCodeFor({ error, warning, review }: Counts, failOn: Level | undefined): ExitCode {
  const asGraveAs: Counts = { error, warning: error + warning, review: error + warning + review };
  return failOn && asGraveAs[failOn] > 0 ? EXIT.condition : EXIT.done;
}
