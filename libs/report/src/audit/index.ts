export { auditPage } from './html';
export { auditJson } from './json';
export { auditSarif, SARIF_MAX_RESULTS } from './sarif';
export type { BaselineChanges, FileIssue, IssueList, RuleIssues, SiteAudit } from './site-audit';
export { auditText } from './text';
