import type { Finding, PageResult, RuleCount, Severity } from '@gotalt/contracts';
import { PAGE_RULES, WCAG_LEVELS, type WcagLevel } from '@gotalt/page-audit';

const RULE_LEVELS = new Map(PAGE_RULES.map(({ id, level }) => [id, level]));

/** The first release gave its findings no level. One whose rule has none either is a notice, and is always kept. */
export function isWithin(limit: WcagLevel | undefined, { rule, level = RULE_LEVELS.get(rule) }: Finding): boolean {
  return limit === undefined || WCAG_LEVELS.findIndex((each) => each === level) <= WCAG_LEVELS.indexOf(limit);
}

/** The page without its findings above `limit`, and with totals to match. */
export function upToLevel(limit: WcagLevel | undefined, page: PageResult): PageResult {
  const findings = page.findings.filter((finding) => isWithin(limit, finding));
  if (findings.length === page.findings.length || !page.totals) return page;

  const recount = ({ rule, severity, count }: RuleCount): RuleCount => {
    const listedIn = (list: Finding[]): number =>
      list.filter((finding) => finding.rule === rule && finding.severity === severity).length;
    const [listed, kept] = [listedIn(page.findings), listedIn(findings)];
    // What was cut from a long list goes the way of the rest of it.
    return { rule, severity, count: listed > 0 && kept === 0 ? 0 : count - (listed - kept) };
  };
  const rules = page.totals.rules.map(recount).filter(({ count }) => count > 0);
  const total = (wanted: Severity): number =>
    rules.reduce((sum, { severity, count }) => sum + (severity === wanted ? count : 0), 0);
  const [errors, warnings, reviews] = [total('SEVERITY_ERROR'), total('SEVERITY_WARNING'), total('SEVERITY_REVIEW')];
  return { ...page, findings, totals: { ...page.totals, errors, warnings, reviews, rules } };
}

export function levelNotes(limit: WcagLevel | undefined): string[] {
  const above = limit ? WCAG_LEVELS.slice(WCAG_LEVELS.indexOf(limit) + 1) : [];
  return above.length > 0 ? [`Findings of WCAG level ${above.join(' and ')} are left out, as --level asks.`] : [];
}
