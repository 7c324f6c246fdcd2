import { CheckResult, Finding } from '@gotalt/contracts';

export function finding(name, rule = 'image-alt') {
  return Finding.create({ rule, severity: 'SEVERITY_ERROR', message: name, fingerprint: `v1:${rule}-${name}` });
}

/** What page-checker gives for a page that it has read. `page` overrides that page's fields. */
export function read(url, findings = [], { page = {}, ...rest } = {}) {
  const status = 'CHECK_STATUS_COMPLETED';
  const rules = findings.map(({ rule, severity }) => ({ rule, severity, count: 1 }));
  const pages = [{ url, finalUrl: url, status, findings, totals: { errors: findings.length, rules }, ...page }];
  return CheckResult.create({ url, status, pages, ...rest });
}
