import { Severity } from '@gotalt/contracts';
import type { Criteria } from './wcag';

export const ERROR = Severity.SEVERITY_ERROR;
export const WARNING = Severity.SEVERITY_WARNING;
export const REVIEW = Severity.SEVERITY_REVIEW;

/** What is said of a rule in its findings and in the list of rules. */
export interface RuleDescription extends Criteria {
  id: string;
  /** The gravest that it gives. A case in doubt is reported more mildly. */
  severity: Severity;
  /** The W3C ACT rules that it implements. A check of quality implements none. */
  actRules: readonly string[];
  /** What it finds, in a sentence. */
  summary: string;
  /** What to do about a finding. */
  advice: string;
}
