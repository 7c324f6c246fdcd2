import { CheckResult, endingOf, failure, Finding } from '@gotalt/contracts';
import { siteOf } from '@gotalt/crawl-policy';

export const iso = (ms) => new Date(ms).toISOString();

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

export function ended(reason, details = {}) {
  return CheckResult.create(endingOf(failure(reason, `It ended as ${reason}.`, details)));
}

export function throttleAt(url, retryAfterSeconds = 0) {
  return { site: siteOf(url), url, httpStatus: 429, retryAfterSeconds };
}

export function throttled(url, retryAfterSeconds) {
  return { ...ended('throttled'), throttle: throttleAt(url, retryAfterSeconds) };
}

/** The result as the answer to one request. A blocked or expired check has sent nothing. */
export function answering({ requestId, labels }, result, sentAt, finishedAt = sentAt) {
  const sent = result.status !== 'CHECK_STATUS_BLOCKED' && result.reason !== 'expired';
  return { ...result, requestId, labels, pageSentAt: sent ? iso(sentAt) : undefined, finishedAt: iso(finishedAt) };
}
