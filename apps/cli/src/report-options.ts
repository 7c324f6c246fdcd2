import type { CheckResult } from '@gotalt/contracts';
import type { Level } from '@gotalt/report';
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
export async function deliverReport(result: CheckResult, { json, html, failOn }: ReportOptions): Promise<ExitCode> {
  const { countFindings, LEVELS, renderHtmlReport, renderTextReport } = await import('@gotalt/report');
  try {
    // First, because a reader such as `head` ends this process by closing the pipe.
    if (html !== undefined) await writeOutput(html, renderHtmlReport(result));
  } finally {
    if (json) printJson(result);
    else print(renderTextReport(result, terminal()));
  }
  if (html !== undefined) printAside(`The HTML report is in ${html}`);

  const counts = countFindings(result);
  const failing = failOn ? LEVELS.slice(0, LEVELS.indexOf(failOn) + 1) : [];
  return failing.some((level) => counts[level] > 0) ? EXIT.condition : EXIT.done;
}
