import { PageCondition } from '@gotalt/contracts';
import type { Served } from '../condition';
import type { RuleDescription } from '../rule-description';
import { STAND_INS } from '../stand-ins/kinds';
import { wcagLevelOf, type WcagLevel } from '../wcag';
import { ALT_QUALITY_RULES } from './alt-quality';
import { ARIA_ATTRIBUTE_RULES } from './aria-attributes';
import { referenceMissing } from './aria-references';
import { ARIA_ROLE_RULES } from './aria-roles';
import { autocompleteValid } from './autocomplete';
import { FOCUS_RULES } from './focus';
import { HEADING_QUALITY_RULES } from './heading-quality';
import { LANGUAGE_RULES } from './language';
import { LINK_QUALITY_RULES } from './link-quality';
import { listStructure } from './list-structure';
import { METADATA_RULES, metaRefresh } from './metadata';
import { NAME_RULES } from './names';
import { emptyShell, NOT_CHECKED_RULES, standInRule } from './not-checked';
import type { Rule, Scope } from './rule';
import { tableHeaders } from './table-headers';

const CONFORMANCE_RULES = [
  ...NAME_RULES,
  ...METADATA_RULES,
  ...LANGUAGE_RULES,
  ...ARIA_ROLE_RULES,
  ...ARIA_ATTRIBUTE_RULES,
  ...FOCUS_RULES,
  autocompleteValid,
  tableHeaders,
];
const QUALITY_RULES = [
  ...ALT_QUALITY_RULES,
  ...HEADING_QUALITY_RULES,
  ...LINK_QUALITY_RULES,
  listStructure,
  referenceMissing,
];

/** Every rule of the page audit, as plain data. */
export const PAGE_RULES: readonly (RuleDescription & Pick<Rule, 'scope'> & { level: WcagLevel | undefined })[] = [
  ...CONFORMANCE_RULES,
  ...QUALITY_RULES,
  ...NOT_CHECKED_RULES,
].map(({ id, scope, severity, actRules, wcag, related, summary, advice }) => ({
  id,
  scope,
  severity,
  actRules,
  wcag,
  related,
  level: wcagLevelOf({ wcag, related }),
  summary,
  advice,
}));

export function rulesFor(scope: Scope, { condition, stubTarget }: Served): Rule[] {
  const inScope = (rule: Rule): boolean => scope === 'all' || rule.scope === scope;
  const standIn = STAND_INS.get(condition);
  // The faults of a stand-in are not the page's, but a stub's delay is met by every visitor.
  if (standIn) return [standInRule(standIn, stubTarget), ...(stubTarget ? [metaRefresh] : []).filter(inScope)];
  if (condition === PageCondition.PAGE_CONDITION_EMPTY_SHELL) return [emptyShell, ...CONFORMANCE_RULES.filter(inScope)];
  return [...CONFORMANCE_RULES, ...QUALITY_RULES].filter(inScope);
}
