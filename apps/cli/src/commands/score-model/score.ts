import { VERDICTS, type Case, type Verdict } from './cases';

export interface Attempt extends Case {
  /** Null if the model gave none. Then `reason`, `problem` and `advice` say why. */
  verdict: Verdict | null;
  explanation?: string;
  suggestedAlt?: string;
  reason?: string;
  problem?: string;
  advice?: string;
  durationMs: number;
}

interface Tally {
  right: number;
  total: number;
}

export interface Score extends Tally {
  model: string;
  percent: number;
  byVerdict: Record<string, Tally>;
  /** Good alt texts that would get a finding. */
  falseAlarms: number;
  /** Incomplete and inaccurate alt texts that were called accurate. */
  missed: number;
  unanswered: number;
  medianMs: number;
  cases: Attempt[];
}

export const isRight = ({ verdict, expected }: Attempt): boolean => verdict === expected;

const tally = (attempts: Attempt[]): Tally => ({ right: attempts.filter(isRight).length, total: attempts.length });

export function scoreOf(model: string, cases: Attempt[]): Score {
  const expecting = (...verdicts: Verdict[]): Attempt[] => cases.filter(({ expected }) => verdicts.includes(expected));
  const { right, total } = tally(cases);
  const durations = cases.map(({ durationMs }) => durationMs).sort((a, b) => a - b);
  return {
    model,
    right,
    total,
    percent: Math.floor((100 * right) / total),
    byVerdict: Object.fromEntries(VERDICTS.map((verdict) => [verdict, tally(expecting(verdict))])),
    falseAlarms: expecting('accurate').filter(({ verdict }) => verdict && verdict !== 'accurate').length,
    missed: expecting('incomplete', 'inaccurate').filter(({ verdict }) => verdict === 'accurate').length,
    unanswered: cases.filter(({ verdict }) => !verdict).length,
    medianMs: durations[Math.floor(total / 2)] ?? 0,
    cases,
  };
}
