import { IMAGE_RULES } from '@gotalt/image-audit/rules';
import { PAGE_RULES } from '@gotalt/page-audit';

/** What each rule finds, in a sentence. */
export const RULE_SUMMARIES: Partial<Record<string, string>> = Object.fromEntries(
  [...PAGE_RULES, ...IMAGE_RULES].map(({ id, summary }) => [id, summary]),
);
