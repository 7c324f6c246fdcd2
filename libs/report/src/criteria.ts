import type { Finding } from '@gotalt/contracts';

export type Cited = Pick<Finding, 'wcag' | 'level' | 'related'>;

/** "WCAG 1.1.1 (A)" for what findings of one rule fail, or else "related to WCAG 1.3.1 (A)"; empty if they cite nothing. */
export function criteriaTag(findings: readonly Cited[]): string {
  const failing = findings.filter(({ wcag }) => wcag.length > 0);
  const cited = failing.length > 0 ? failing : findings;
  const criteria = new Set(cited.flatMap(({ wcag, related }) => (wcag.length > 0 ? wcag : (related?.wcag ?? []))));
  if (criteria.size === 0) return '';
  const [lowest] = [...new Set(cited.flatMap(({ level }) => level ?? []))].sort();
  return `${failing.length > 0 ? '' : 'related to '}WCAG ${[...criteria].join(', ')}${lowest ? ` (${lowest})` : ''}`;
}
