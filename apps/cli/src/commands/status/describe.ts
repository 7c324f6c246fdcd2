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
  const [down, notReady] = [named('down'), named('not-ready')];
  const faults = [down && `Down: ${down}.`, notReady && `Not ready: ${notReady}.`].filter(Boolean);
  if (faults.length > 0) return faults.join(' ');
  return named('unknown') ? 'Everything that can be seen from here is up.' : 'Everything is up.';
}

function table(rows: string[][]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) => `  ${row.map((cell, column) => cell.padEnd(width(column))).join('   ')}`.trimEnd())
    .join('\n');
}
