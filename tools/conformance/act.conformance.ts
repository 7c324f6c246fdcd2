// Scores the page audit on the W3C's ACT test cases. A case is flagged when any finding carries its rule's id.
import { readFileSync } from 'node:fs';
import { auditHtml } from '@gotalt/page-audit';
import { printTable, printVerdict } from '../bench/table';
import { outsideData } from '../outside-data';

interface ActCase {
  rule: string;
  ruleName: string;
  title?: string;
  expected: 'passed' | 'failed' | 'inapplicable';
  html: string;
}

const MIN_SHARE_RIGHT = 0.98;

const cases = ['cases.json', 'more-cases.json'].flatMap(
  (file) => JSON.parse(readFileSync(outsideData('act', file), 'utf8')) as ActCase[],
);
const scored = cases.map((actCase) => {
  const { findings } = auditHtml(actCase.html, { url: 'https://example.test/' });
  const flagged = findings.some(({ actRules }) => actRules.includes(actCase.rule));
  const outcome = flagged === (actCase.expected === 'failed') ? 'right' : flagged ? 'false alarm' : 'miss';
  return { ...actCase, outcome };
});

function tally(group: typeof scored): [cases: number, right: number, falseAlarms: number, misses: number] {
  const count = (wanted: string): number => group.filter(({ outcome }) => outcome === wanted).length;
  return [group.length, count('right'), count('false alarm'), count('miss')];
}

const ruleNames = new Map(cases.map(({ rule, ruleName }) => [rule, ruleName]));
const rows = [...ruleNames].map(([id, name]) => [id, name, ...tally(scored.filter(({ rule }) => rule === id))]);
const [total, right, falseAlarms, misses] = tally(scored);
printTable(
  ['ACT rule', 'Name', 'Cases', 'Right', 'False alarms', 'Misses'],
  [...rows, ['all', '', total, right, falseAlarms, misses]],
);

for (const { rule, title = '', outcome } of scored)
  if (outcome !== 'right') console.log(`${outcome}: ${rule} ${title}`);
printVerdict('no false alarm', falseAlarms === 0);
printVerdict(`at least ${MIN_SHARE_RIGHT * 100}% right`, right / total >= MIN_SHARE_RIGHT);
