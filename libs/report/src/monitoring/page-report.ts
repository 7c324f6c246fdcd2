import { PAGE_GONE, type GetReportResponse, type PageReport, type TrackedFinding } from '@gotalt/contracts';
import { counted } from '@gotalt/wording';
import { levelOf } from '../check/findings';
import { renderTextReport } from '../check/text/render-text-report';
import { plainText } from '../plain-text';
import type { TextOptions } from '../text/lines';
import { pageLines, when } from './pages';

const MAX_SHOWN = 20;

/** How a monitored page stands, what changed at its last good check, and that check in full. */
export function pageReportText({ page, report }: GetReportResponse, options: TextOptions, nowMs: number): string {
  return [...(page ? pageLines(page, nowMs) : []), ...reportLines(report, options, page?.reason)].join('\n');
}

function reportLines(report: PageReport | undefined, options: TextOptions, reason = ''): string[] {
  if (reason === PAGE_GONE) return ['\nThe page is gone, so it has no report.'];
  if (!report?.result) return ['\nThe page has had no good check yet, so it has no report.'];
  const { result, summary, newFindings, fixedFindings, newlyDetected, unconfirmedFindings } = report;
  return [
    `\nReport of ${when(result.finishedAt)}. ${plainText(summary)}`,
    ...section('New', newFindings),
    ...section('Fixed', fixedFindings),
    ...section('Newly detected, and may have been there before', newlyDetected?.findings ?? []),
    ...section('Found earlier, and not checked again', unconfirmedFindings),
    `\n${renderTextReport(result, options)}`,
  ];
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
