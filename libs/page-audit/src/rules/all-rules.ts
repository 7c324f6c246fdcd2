import { PageCondition } from '@gotalt/contracts';
import type { Served } from '../condition';
import type { RuleDescription } from '../rule-description';
import { STAND_INS } from '../stand-ins/kinds';
import { wcagLevelOf, type WcagLevel } from '../wcag';
import { ALT_QUALITY_RULES } from './alt-quality';
import { ARIA_ATTRIBUTE_RULES } from './aria-attributes';
import { referenceMissing } from './aria-references';
import { ARIA_ROLE_RULES } from './aria-roles';
import { ARIA_USAGE_RULES } from './aria-usage';
import { autocompleteValid } from './autocomplete';
import { CONTRAST_RULES } from './contrast';
import { FIELD_RULES } from './fields';
import { FOCUS_RULES } from './focus';
import { HEADING_QUALITY_RULES } from './heading-quality';
import { KEYBOARD_RULES } from './keyboard';
import { labelInName } from './label-in-name';
import { LANDMARK_RULES } from './landmarks';
import { LANGUAGE_RULES } from './language';
import { LANGUAGE_MISMATCH_RULES } from './language-mismatch';
import { LINK_QUALITY_RULES } from './link-quality';
import { listStructure } from './list-structure';
import { MEDIA_RULES } from './media';
import { METADATA_RULES, metaRefresh } from './metadata';
import { mouseOnly } from './mouse-only';
import { NAME_RULES } from './names';
import { emptyShell, NOT_CHECKED_RULES, standInRule } from './not-checked';
import { orientationLock } from './orientation';
import type { Rule, Scope } from './rule';
import { tableHeaders } from './table-headers';
import { TABLE_RULES } from './tables';
import { textSpacing } from './text-spacing';
import { WIDGET_NAME_RULES } from './widget-names';

/** These hold of an empty shell too, whose scripts have yet to add its content. */
const CONFORMANCE_RULES = [
  ...NAME_RULES,
  ...FIELD_RULES,
  labelInName,
  ...METADATA_RULES,
  ...LANGUAGE_RULES,
  ...ARIA_ROLE_RULES,
  ...ARIA_ATTRIBUTE_RULES,
  ...FOCUS_RULES,
  autocompleteValid,
  tableHeaders,
  textSpacing,
  orientationLock,
];
const QUALITY_RULES = [
  ...ALT_QUALITY_RULES,
  ...HEADING_QUALITY_RULES,
  ...LINK_QUALITY_RULES,
  listStructure,
  referenceMissing,
  ...WIDGET_NAME_RULES,
  mouseOnly,
  ...KEYBOARD_RULES,
  ...LANDMARK_RULES,
  ...TABLE_RULES,
  ...MEDIA_RULES,
  ...LANGUAGE_MISMATCH_RULES,
  ...CONTRAST_RULES,
  ...ARIA_USAGE_RULES,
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
