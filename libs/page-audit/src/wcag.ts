import { Severity, type Finding } from '@gotalt/contracts';
import { tokens } from './text';

export const WCAG_LEVELS = ['A', 'AA', 'AAA'] as const;
export type WcagLevel = (typeof WCAG_LEVELS)[number];

/** The success criteria of WCAG 2.2. */
export const CRITERIA: Record<WcagLevel, readonly string[]> = {
  A: tokens(`1.1.1 1.2.1 1.2.2 1.2.3 1.3.1 1.3.2 1.3.3 1.4.1 1.4.2 2.1.1 2.1.2 2.1.4 2.2.1 2.2.2 2.3.1 2.4.1 2.4.2 2.4.3
    2.4.4 2.5.1 2.5.2 2.5.3 2.5.4 3.1.1 3.2.1 3.2.2 3.2.6 3.3.1 3.3.2 3.3.7 4.1.2`),
  AA: tokens(`1.2.4 1.2.5 1.3.4 1.3.5 1.4.3 1.4.4 1.4.5 1.4.10 1.4.11 1.4.12 1.4.13 2.4.5 2.4.6 2.4.7 2.4.11 2.5.7 2.5.8
    3.1.2 3.2.3 3.2.4 3.3.3 3.3.4 3.3.8 4.1.3`),
  AAA: tokens(`1.2.6 1.2.7 1.2.8 1.2.9 1.3.6 1.4.6 1.4.7 1.4.8 1.4.9 2.1.3 2.2.3 2.2.4 2.2.5 2.2.6 2.3.2 2.3.3 2.4.8 2.4.9
    2.4.10 2.4.12 2.4.13 2.5.5 2.5.6 3.1.3 3.1.4 3.1.5 3.1.6 3.2.5 3.3.5 3.3.6 3.3.9`),
};

export interface Criteria {
  /** Those that W3C counts as failed by the fault: through an ACT rule, or through a documented failure. */
  wcag: readonly string[];
  /** Those that it bears on, without showing that they are failed. */
  related?: readonly string[] | undefined;
}

/** The lowest level among the criteria that are failed or, if none is, among those that are related. */
export function wcagLevelOf({ wcag, related = [] }: Criteria): WcagLevel | undefined {
  const cited = wcag.length > 0 ? wcag : related;
  return WCAG_LEVELS.find((level) => cited.some((criterion) => CRITERIA[level].includes(criterion)));
}

/** What a finding says of WCAG. One that a person has yet to judge fails nothing, though it keeps its level. */
export function citeCriteria(criteria: Criteria, severity: Severity): Pick<Finding, 'wcag' | 'level' | 'related'> {
  const isInDoubt = severity === Severity.SEVERITY_REVIEW;
  const related = [...(isInDoubt ? criteria.wcag : []), ...(criteria.related ?? [])];
  const level = wcagLevelOf(criteria);
  return {
    wcag: isInDoubt ? [] : [...criteria.wcag],
    ...(level && { level }),
    ...(related.length > 0 && { related: { wcag: related } }),
  };
}
