import { plainText } from '@gotalt/report/plain-text';
import { counted, figure } from '@gotalt/wording';
import ms from 'ms';
import { describeOperatorPause } from '../support/stop-words';
import type { Part, Status } from './status';

const MAX_HOLDS_NAMED = 5;

export function describeStatus({ parts, queues, ...notices }: Status): string {
  const partRows = parts.map(({ name, state, address, detail }) => [
    name,
    state.replace('-', ' '),
    plainText([address, detail].filter(Boolean).join(': ')),
  ]);
  const queueRows = queues.map(({ queue, depth, running, oldestAgeMs }) => [
    queue,
    figure(depth),
    figure(running),
    depth > 0 ? ms(oldestAgeMs) : '',
  ]);
  const queueTable = queues.length > 0 ? [table([['queue', 'depth', 'running', 'oldest'], ...queueRows])] : [];
  return [[summarise(parts), ...describeNotices(notices)].join('\n'), table(partRows), ...queueTable].join('\n\n');
}

function describeNotices({ pauses, holds, warnings }: Pick<Status, 'pauses' | 'holds' | 'warnings'>): string[] {
  const named = holds.slice(0, MAX_HOLDS_NAMED).map(({ site }) => plainText(site));
  if (holds.length > named.length) named.push('and more, which "gotaltbot site holds" lists');
  return [
    ...pauses.map((pause) => describeOperatorPause(pause, Date.now())),
    ...(holds.length > 0 ? [`${counted(holds.length, 'site')} on hold: ${named.join(', ')}.`] : []),
    ...warnings.map((warning) => `Warning: ${plainText(warning)}`),
  ];
}

function summarise(parts: Part[]): string {
  const named = (wanted: Part['state']): string =>
    [...new Set(parts.filter(({ state }) => state === wanted).map(({ name }) => name))].join(', ');
  const [down, notReady, unseen] = [named('down'), named('not-ready'), named('unknown')];
  const sentences = [
    down && `Down: ${down}.`,
    notReady && `Not ready: ${notReady}.`,
    unseen && `Not looked at: ${unseen}.`,
  ].filter(Boolean);
  if (sentences.length === 0) return 'Everything is up.';
  return [...sentences, ...(down || notReady ? [] : ['The rest is up.'])].join(' ');
}

function table(rows: string[][]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) => `  ${row.map((cell, column) => cell.padEnd(width(column))).join('   ')}`.trimEnd())
    .join('\n');
}
