// gotaltbot/audit
import type * as contracts from '@gotalt/contracts';

export { auditHtml, decodeHtml, PageTooComplexError, type AuditOptions, type PageAudit } from '@gotalt/page-audit';

// Aliases, because a re-export would also declare the generated codecs, which this entry point leaves out.
export type Finding = contracts.Finding;
export type Severity = contracts.Severity;
