import type { CheckResult, PageReport, TrackedFinding } from '@gotalt/contracts';
import { counted, figure } from '@gotalt/wording';
import { countFindings, levelOf, type Counts } from '../check/findings';
import { countsLine } from '../check/wording';

const MAX_RULES_NAMED = 3;

type WholeReport = PageReport & { result: CheckResult };

/** Images take turns, so a page's counts hold the faults of those that were not looked at this time too. */
export function countReport({ result, unconfirmedFindings }: WholeReport): Counts {
  const counts = countFindings({ ...result, images: [] });
  const inImages = [
    ...result.images.flatMap(({ findings }) => findings),
    ...unconfirmedFindings.flatMap(({ finding, imageUrl }) => (imageUrl && finding ? finding : [])),
  ];
  const distinct = new Map(inImages.map(({ fingerprint, severity }) => [fingerprint, severity]));
  for (const severity of distinct.values()) counts[levelOf(severity)]++;
  return counts;
}

/** What changed and what is left, for people. */
export function summarise(report: WholeReport, hadEarlier: boolean): string {
  const counts = countsLine(countReport(report));
  const unconfirmed = report.unconfirmedFindings.length;
  const detected = report.newlyDetected?.findings ?? [];
  const sentences = [
    changesOf(report, hadEarlier),
    detected.length > 0 &&
      `${counted(detected.length, 'newly detected finding')} (${rulesOf(detected)}) may have been there before.`,
    counts ? `The page has ${counts}.` : 'The check found nothing.',
    unconfirmed > 0 &&
      `${counted(unconfirmed, 'earlier finding')} ${unconfirmed === 1 ? 'was' : 'were'} not checked again.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function changesOf({ comparedWith, newFindings, fixedFindings }: PageReport, hadEarlier: boolean): string {
  if (!hadEarlier) return 'This is the first report.';
  if (comparedWith === undefined) {
    return 'This report cannot be compared with the last: the address leads to another page now.';
  }
  const changes = [
    newFindings.length > 0 && `${counted(newFindings.length, 'new finding')} (${rulesOf(newFindings)})`,
    fixedFindings.length > 0 && `${figure(fixedFindings.length)} fixed (${rulesOf(fixedFindings)})`,
  ].filter(Boolean);
  return `Since the last good check: ${changes.join(' and ') || 'no change was seen'}.`;
}

function rulesOf(findings: TrackedFinding[]): string {
  const rules = [...new Set(findings.map(({ finding }) => finding?.rule))];
  const rest = rules.length - MAX_RULES_NAMED;
  return rules.slice(0, MAX_RULES_NAMED).join(', ') + (rest > 0 ? ` and ${counted(rest, 'more rule')}` : '');
}
