import { SECOND_MS } from '@gotalt/crawl-policy';
import { Lines } from '@gotalt/report/terminal';
import { terminal } from '../../output';
import { VERDICTS } from './cases';
import { isRight, type Score } from './score';

const LABEL_WIDTH = 16;

export function describeScore(score: Score): string {
  const lines = new Lines(terminal());
  const row = (label: string, text: string): void => lines.add(LABEL_WIDTH, [text], label.padEnd(LABEL_WIDTH - 1));

  const wrong = score.cases.filter((attempt) => !isRight(attempt));
  if (wrong.length > 0) lines.heading('Wrong or unanswered');
  for (const { picture, alt, expected, verdict, explanation, problem } of wrong) {
    lines.add(0, [[picture, 'strong'], `with alt “${alt}”`]);
    lines.add(2, [`Expected ${expected}, got`, [`${verdict ?? 'no verdict'}:`, 'error'], explanation ?? problem]);
  }

  lines.heading('Right verdicts');
  for (const [verdict, { right, total }] of Object.entries(score.byVerdict)) row(verdict, `${right} of ${total}`);
  lines.gap();
  row('False alarms', `${score.falseAlarms} (good alt texts that would get a finding)`);
  row('Missed', `${score.missed} (bad alt texts called accurate)`);
  row('No verdict', String(score.unanswered));
  row('Median time', `${(score.medianMs / SECOND_MS).toFixed(1)} s`);
  lines.gap();
  const remedies = new Map(wrong.map(({ reason, advice }) => [reason, advice]));
  for (const [reason, advice] of remedies) if (reason) lines.add(0, [[`No verdict (${reason}):`, 'warning'], advice]);
  lines.add(0, [
    [`${score.model} got ${score.right} of ${score.total} right: ${score.percent}%.`, 'strong'],
    `Always giving the same verdict scores ${100 / VERDICTS.length}%.`,
  ]);
  return lines.toString();
}
