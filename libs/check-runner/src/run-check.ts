import {
  CheckResult,
  endingOf,
  failure,
  wasSeen,
  type CheckKind,
  type Failure,
  type ImageReference,
  type Outcome,
  type PageResult,
} from '@gotalt/contracts';
import { KINDS, queueOf, siteOf, type ImagePolicy } from '@gotalt/crawl-policy';
import { TimeLimit } from '@gotalt/flow-control';
import { shownAddress } from '@gotalt/page-audit/image-keys';
import { isSpanContextValid, trace } from '@opentelemetry/api';
import type { Check } from './check';
import { checkImages, type CheckedImages } from './check-images';
import { checkPage, pageResult, type CheckedPage } from './check-page';
import { chooseImages } from './choose-images';
import { discover } from './discovery/discover';
import { withBrokenLinks } from './extra-pages/broken-link';
import { checkExtraPages } from './extra-pages/check-extra-pages';
import { asMonitored, followImagePlan } from './follow-image-plan';
import { judgeListedAlts } from './judge-listed-alts';
import type { Rejection } from './parse-request';
import type { Services } from './services';
import type { RunnerSettings } from './settings';
import { CheckSession, type SessionOptions } from './check-session';

export interface RunOptions extends SessionOptions {
  services: Services;
  settings: RunnerSettings;
}

/** Runs a check of any kind. Whatever the site does, the answer is a result. */
export async function runCheck(check: Check, { services, settings, ...options }: RunOptions): Promise<CheckResult> {
  const startedAt = new Date().toISOString();
  const limit = new TimeLimit(settings.GOTALT_CHECK_TIMEOUT_MS);
  try {
    const session = new CheckSession(services, check, limit, options);
    const found = await (KINDS[check.kind].audit ? auditSite(session) : discoverSite(session, settings));
    return { ...emptyResult(check), ...found, ...endingByOutage(session), startedAt };
  } finally {
    limit.clear();
  }
}

/**
 * A person can use the pages that were read before our way out failed. But part of a list of pages, or a background
 * check without its images, would be taken for the whole truth about the site.
 */
function endingByOutage({ check, networkOutage }: CheckSession): Partial<CheckResult> {
  const partsAreOfUse = KINDS[check.kind].audit && !queueOf(check.kind).background;
  return networkOutage && !partsAreOfUse ? endingOf(networkOutage) : {};
}

async function auditSite(session: CheckSession): Promise<Partial<CheckResult>> {
  const { check } = session;
  const policy = KINDS[check.kind];
  const entered = await checkPage(session, check.address, policy.page);
  const found = fromFirstPage(entered.result, entered.outcome);
  if (entered.outcome.failure?.unreachable) found.unreachable = true;
  if (entered.result.status !== 'CHECK_STATUS_COMPLETED') return found;

  const extra = await checkExtraPages(session, entered);
  const images = policy.images && (await lookAtImages(session, policy.images, entered));
  const ownSites = [entered.outcome.finalUrl, check.address.url].map(siteOf);
  return {
    ...found,
    pages: [withBrokenLinks(withImages(entered, images), extra.brokenLinks), ...extra.pages],
    knowledge: entered.knowledge,
    images: images?.images ?? [],
    throttle: images?.throttles.find((throttle) => ownSites.includes(throttle.site)),
    notes: [...new Set([...entered.notes, ...extra.notes, ...(images?.notes ?? [])])],
  };
}

type LookedAt = CheckedImages & { listed?: ImageReference[] };

async function lookAtImages(session: CheckSession, policy: ImagePolicy, entered: CheckedPage): Promise<LookedAt> {
  const { imagePlan, images: requested } = session.check;
  const candidates = chooseImages(policy, entered, requested);
  if (policy.deep && requested.length > 0) {
    const checked = await checkImages(session, policy, candidates);
    return { ...checked, images: judgeListedAlts(checked.images, candidates, entered.result) };
  }
  if (!imagePlan) return checkImages(session, policy, candidates);
  const { wanted, shared, listed } = followImagePlan(imagePlan, candidates);
  const checked = await checkImages(session, policy, wanted, (image) => asMonitored(image, imagePlan, entered.result));
  return { ...checked, images: [...checked.images, ...shared], listed };
}

/** The page says how many of its images were seen. A deep audit's list may also name images that it does not have. */
function withImages({ result, imageCandidates }: CheckedPage, looked: LookedAt | undefined): PageResult {
  const { images = [], listed = result.imageCandidates } = looked ?? {};
  const onPage = new Set(imageCandidates.map(({ url }) => shownAddress(url)));
  const imagesSeen = images.filter((image) => wasSeen(image) && onPage.has(shownAddress(image.url))).length;
  return { ...result, imageCandidates: listed, totals: result.totals && { ...result.totals, imagesSeen } };
}

async function discoverSite(session: CheckSession, settings: RunnerSettings): Promise<Partial<CheckResult>> {
  const { url, outcome, standIn, discovery } = await discover(session, session.check.address, settings);
  return { ...fromFirstPage({ ...pageResult(url, outcome), ...standIn }, outcome), discovery };
}

/** A check ends as its first page did. */
function fromFirstPage(page: PageResult, { failure, throttle, sentAt, answeredAt }: Outcome): Partial<CheckResult> {
  const { url, status, reason, message, cause, robotsRule } = page;
  const times = { pageSentAt: sentAt, pageAnsweredAt: answeredAt };
  return {
    url,
    status,
    reason,
    message,
    cause,
    robotsRule,
    pages: [page],
    throttle,
    nextTurn: failure?.nextTurn,
    ...times,
  };
}

interface Identity {
  requestId: string;
  kind: CheckKind;
  labels: Record<string, string>;
  address?: Check['address'];
}

/** The result of a request that is not run at all. */
export function unrunResult(request: Identity, why: Failure): CheckResult {
  return { ...emptyResult(request), ...endingOf(why) };
}

export function rejectedResult(rejection: Rejection): CheckResult {
  return unrunResult(rejection, failure('invalid-request', rejection.problem));
}

function emptyResult({ requestId, kind, labels, address }: Identity): CheckResult {
  const now = new Date().toISOString();
  const span = trace.getActiveSpan()?.spanContext();
  const traceId = span && isSpanContextValid(span) ? span.traceId : '';
  return CheckResult.create({
    requestId,
    kind,
    labels,
    url: address?.url.href,
    traceId,
    startedAt: now,
    finishedAt: now,
  });
}
