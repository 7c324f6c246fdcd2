import type { TrackedFinding } from '@gotalt/contracts';
import { plainText, renderTextReport } from '@gotalt/report';
import { levelOf } from '@gotalt/report/check';
import { counted } from '@gotalt/wording';
import { print, printJson, terminal } from '../../output';
import { withMonitoring, type AccountOptions } from './connect';
import { pageLines, when } from '@gotalt/report/monitoring';

const MAX_SHOWN = 20;

export async function report(url: string, { account, json }: AccountOptions): Promise<void> {
  const answer = await withMonitoring((monitoring) => monitoring.report(account, url));
  if (json) {
    printJson(answer);
    return;
  }

  if (answer.page) print(pageLines(answer.page).join('\n'));
  if (!answer.report?.result) {
    print('\nThe page has had no good check yet, so it has no report.');
    return;
  }
  const { result, summary, newFindings, fixedFindings, unconfirmedFindings } = answer.report;
  const lines = [
    `\nReport of ${when(result.finishedAt)}. ${plainText(summary)}`,
    ...section('New', newFindings),
    ...section('Fixed', fixedFindings),
    ...section('Found earlier, and not checked again', unconfirmedFindings),
    `\n${renderTextReport(result, terminal())}`,
  ];
  print(lines.join('\n'));
}

function section(title: string, findings: TrackedFinding[]): string[] {
  if (findings.length === 0) return [];
  const shown = findings.slice(0, MAX_SHOWN).flatMap(({ finding, imageUrl }) => {
    if (!finding) return [];
    const { severity, rule, message, snippet, selector } = finding;
    return [`  ${levelOf(severity)} ${rule}: ${message}`, `    ${imageUrl || snippet || selector}`].map(plainText);
  });
  const rest = findings.length - MAX_SHOWN;
  return [`\n${title}:`, ...shown, ...(rest > 0 ? [`  ${counted(rest, 'more finding')}, which --json lists.`] : [])];
}
