import type { Finding, RuleCount, Severity } from '@gotalt/contracts';
import type { Content } from './content/content';
import type { Locator } from './dom/locator';
import type { Identifier } from './identity/identifier';
import { RESULT_LIMITS } from './limits';
import type { Page } from './page';
import { ERROR, REVIEW, WARNING } from './rule-description';
import type { Issue, Rule } from './rules/rule';
import { citeCriteria } from './wcag';

const GRAVEST_FIRST: readonly Severity[] = [ERROR, WARNING, REVIEW];

export interface Outcome {
  /** The gravest first, and then in document order, so that cutting the list loses least. */
  findings: Finding[];
  /** True counts, even of a rule whose findings were cut. */
  counts: RuleCount[];
}

export function runRules(
  rules: readonly Rule[],
  page: Page,
  content: Content,
  locator: Locator,
  identifier: Identifier,
): Outcome {
  const found: { finding: Finding; order: number }[] = [];
  const counts: RuleCount[] = [];

  for (const rule of rules) {
    const bySeverity = new Map<Severity, number>();
    let kept = 0;

    for (const issue of rule.check(page, content)) {
      const severity = severityOf(issue, rule, page);
      bySeverity.set(severity, (bySeverity.get(severity) ?? 0) + 1);
      if (++kept > RESULT_LIMITS.findingsPerRule) continue;

      const { element, message, actRules = rule.actRules } = issue;
      const finding: Finding = {
        rule: rule.id,
        severity,
        actRules: [...actRules],
        ...citeCriteria(issue.criteria ?? rule, severity),
        message: element.hiddenByClass ? `${message} A stylesheet may hide it.` : message,
        selector: locator.selector(element),
        line: locator.line(element),
        snippet: locator.snippet(element),
        advice: issue.advice ?? rule.advice,
        ...identifier.identify(rule.id, issue),
      };
      found.push({ finding, order: GRAVEST_FIRST.indexOf(severity) * page.elements.length + element.index });
    }
    for (const [severity, count] of bySeverity) counts.push({ rule: rule.id, severity, count });
  }

  counts.sort((one, other) => GRAVEST_FIRST.indexOf(one.severity) - GRAVEST_FIRST.indexOf(other.severity));
  return { findings: found.sort((one, other) => one.order - other.order).map(({ finding }) => finding), counts };
}

function severityOf({ severity: milder, element }: Issue, rule: Rule, page: Page): Severity {
  if (element.hiddenByClass) return REVIEW;
  const severity = milder ?? rule.severity;
  const isContent = element.parent !== undefined && !element.undisplayed;
  const mayBeHidden = element.sometimesUnseen || (isContent && !page.styles.complete);
  return severity === ERROR && mayBeHidden ? WARNING : severity;
}
