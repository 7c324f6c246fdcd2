import { CheckResult, endingOf, failure, Finding, wasDeferred } from '@gotalt/contracts';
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

/** A check that was redirected from `from`, and did not follow. With `viaRobots`, it was robots.txt that redirected. */
export function redirected(from, url, { viaRobots = false, beganAt = 0 } = {}) {
  const hop = { url, redirectedFrom: from, redirects: 1, beganAt: iso(beganAt) };
  const hops = viaRobots
    ? { page: { ...hop, url: from, redirectedFrom: '', redirects: 0 }, robots: hop }
    : { page: hop };
  return { ...ended('awaiting-turn'), url: from, nextTurn: { site: siteOf(url), ...hops } };
}

/** The result as the answer to one request. A blocked or deferred check has sent nothing. */
export function answering({ requestId, labels }, result, sentAt, finishedAt = sentAt) {
  const followedRedirect = result.nextTurn?.page.redirects > 0 && !result.nextTurn.robots;
  const sent = (result.status !== 'CHECK_STATUS_BLOCKED' && !wasDeferred(result)) || followedRedirect;
  return { ...result, requestId, labels, pageSentAt: sent ? iso(sentAt) : undefined, finishedAt: iso(finishedAt) };
}
