import type { CheckResult, Finding, ImageResult, PageResult, RuleCount, Severity } from '@gotalt/contracts';
import { criteriaTag } from '../criteria';

/** The severities as people name them, the gravest first. */
export const LEVELS = ['error', 'warning', 'review'] as const;

export type Level = (typeof LEVELS)[number];

export type Counts = Record<Level, number>;

export function levelOf(severity: Severity): Level {
  if (severity === 'SEVERITY_ERROR') return 'error';
  return severity === 'SEVERITY_WARNING' ? 'warning' : 'review';
}

/** One rule's findings at one severity. */
export interface Group {
  rule: string;
  level: Level;
  /** The true number, which is more than the list holds if that was cut. */
  total: number;
  findings: Finding[];
  /** The message, if every finding has the same. */
  message?: string;
  /** Likewise the advice. */
  advice?: string;
  wcag: string[];
  /** What its findings say of WCAG, in words. */
  criteria: string;
}

/** The gravest first, and then the most frequent. */
export function groupFindings(findings: Finding[], totals: RuleCount[] = []): Group[] {
  const groups = new Map<string, Group>();
  const groupOf = ({ rule, severity }: Finding | RuleCount): Group => {
    const key = `${severity} ${rule}`;
    const group = groups.get(key) ?? { rule, level: levelOf(severity), total: 0, findings: [], wcag: [], criteria: '' };
    groups.set(key, group);
    return group;
  };
  for (const finding of findings) groupOf(finding).findings.push(finding);
  for (const total of totals) groupOf(total).total = total.count;

  return [...groups.values()]
    .map((group) => ({
      ...group,
      total: Math.max(group.total, group.findings.length),
      message: common(group.findings.map(({ message }) => message)),
      advice: common(group.findings.map(({ advice }) => advice)),
      wcag: [...new Set(group.findings.flatMap(({ wcag }) => wcag))],
      criteria: criteriaTag(group.findings),
    }))
    .sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || b.total - a.total);
}

/** The text that all have, if they do. */
export function common(texts: string[]): string | undefined {
  return texts.every((text) => text === texts[0]) ? texts[0] : undefined;
}

export function countsOf(part: PageResult | ImageResult): Counts {
  const counts = { error: 0, warning: 0, review: 0 };
  for (const { severity } of part.findings) counts[levelOf(severity)]++;
  const { errors = 0, warnings = 0, reviews = 0 } = ('totals' in part ? part.totals : undefined) ?? {};
  return {
    error: Math.max(counts.error, errors),
    warning: Math.max(counts.warning, warnings),
    review: Math.max(counts.review, reviews),
  };
}

/** The true counts over all pages and images, even where lists were cut. */
export function countFindings({ pages, images }: CheckResult): Counts {
  const parts = [...pages, ...images].map(countsOf);
  const sum = (level: Level): number => parts.reduce((total, counts) => total + counts[level], 0);
  return { error: sum('error'), warning: sum('warning'), review: sum('review') };
}
