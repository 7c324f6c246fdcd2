import type { Style } from '@gotalt/report/terminal';
import { checkFile, problemsInWords, type Severity } from '@gotalt/robots-tester';
import { EXIT, type ExitCode } from '../../exit';
import { printResults, type FormatOptions } from './print-results';
import { readRobotsFile } from './read-inputs';

const FAILING = {
  error: ['error'],
  warning: ['error', 'warning'],
  problem: ['error', 'warning', 'note'],
};

export interface LintOptions extends FormatOptions {
  failOn?: keyof typeof FAILING;
}

const STYLES: Record<Severity, Style> = { error: 'error', warning: 'warning', note: 'review' };

export async function runLint(source: string, options: LintOptions): Promise<ExitCode> {
  const { content, live } = await readRobotsFile(source);
  const problems = checkFile(content);

  printResults(options, {
    json: () => ({ problems, live }),
    csv: () => [
      ['Line', 'Severity', 'Code', 'Message'],
      ...problems.map(({ line, severity, code, message }) => [line, severity, code, message]),
    ],
    text(lines) {
      for (const { line, severity, code, message } of problems) {
        lines.add(0, [
          [`Line ${line}:`, 'strong'],
          [severity, STYLES[severity]],
          [code, 'faint'],
        ]);
        lines.add(2, [message]);
      }
      lines.gap();
      lines.add(0, [[`${problemsInWords(problems)}.`, 'strong']]);
    },
  });

  const failing = options.failOn ? FAILING[options.failOn] : [];
  return problems.some(({ severity }) => failing.includes(severity)) ? EXIT.condition : EXIT.done;
}
