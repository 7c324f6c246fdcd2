import type { Finding, PageResult } from '@gotalt/contracts';
import type { ChosenLink, RuleDescription } from '@gotalt/page-audit';
import { addressV1, fingerprint, fingerprintV1, stableAddress } from '@gotalt/page-audit/fingerprint';

const GONE = [404, 410];

export const LINK_BROKEN: RuleDescription = {
  id: 'link-broken',
  severity: 'SEVERITY_WARNING',
  wcag: [],
  actRules: [],
  summary: 'A link leads to a page that does not exist.',
  advice: 'Correct the link or remove it. If the page has moved, redirect its old address.',
};

/** What an extra page's answer says against the link that led there. */
export function findingsOnLink({ url, ...place }: ChosenLink, { reason, httpStatus }: PageResult): Finding[] {
  if (reason !== 'http-error' || !GONE.includes(httpStatus)) return [];
  const { id: rule, severity, advice } = LINK_BROKEN;
  return [
    {
      rule,
      severity,
      actRules: [],
      wcag: [],
      message: `The link leads to a page that does not exist: its address answered ${httpStatus}.`,
      ...place,
      advice,
      fingerprint: fingerprint(rule, stableAddress(url)),
      fingerprintV1: fingerprintV1(rule, addressV1(url)),
    },
  ];
}

/** The page with these findings after its errors, and counted in its totals. */
export function withBrokenLinks(page: PageResult, found: Finding[]): PageResult {
  const { findings, totals } = page;
  if (found.length === 0 || !totals) return page;
  const afterErrors = (list: readonly Pick<Finding, 'severity'>[]): number =>
    list.findLastIndex(({ severity }) => severity === 'SEVERITY_ERROR') + 1;
  const count = { rule: LINK_BROKEN.id, severity: LINK_BROKEN.severity, count: found.length };
  return {
    ...page,
    findings: findings.toSpliced(afterErrors(findings), 0, ...found),
    totals: {
      ...totals,
      warnings: totals.warnings + found.length,
      rules: totals.rules.toSpliced(afterErrors(totals.rules), 0, count),
    },
  };
}
