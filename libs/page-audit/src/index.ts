export { auditHtml, type AuditOptions, type PageAudit } from './audit-html';
export type { LinkTarget } from './content/links';
export { decodeHtml } from './decode-html';
export { fingerprint, stableAddress } from './fingerprint';
export { PAGE_LIMITS, PageTooComplexError, RESULT_LIMITS } from './limits';
export { notesFor } from './notes';
export type { RuleDescription } from './rule-description';
export { PAGE_RULES } from './rules/all-rules';
export type { Scope } from './rules/rule';
