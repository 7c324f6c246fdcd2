export { auditFile } from './commands/audit/audit-file';
