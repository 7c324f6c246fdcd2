import { STATUS_CODES } from 'node:http';
import {
  failure,
  NOT_MODIFIED,
  RequestRecord,
  type CheckContext,
  type Failure,
  type Head,
  type Hop,
  type Outcome,
  type Purpose,
  type Validator,
} from '@gotalt/contracts';
import { PROMISES, SECOND_MS, siteOf } from '@gotalt/crawl-policy';
import { TimeLimit, type Release } from '@gotalt/flow-control';
import { traceWait } from '@gotalt/tracing';
import { FetchFailure } from './fetch-failure';
import { glance } from './glance';
import type { Answer } from './http/answer';
import { StaleConnection } from './http/answer-failures';
import { blameSite } from './http/blame-site';
import type { Connections } from './http/connections';
import { contentTypeOf, formatContentType } from './http/content-type';
import type { Standing } from './http/host-slots';
import { redirectTarget } from './http/redirect-target';
import { Steps } from './http/steps';
import { throttleOf } from './http/throttle';
import { conditionFor, validatorOf } from './http/validator';
import type { HopWatch } from './outage/hop-watch';
import type { WayOut } from './outage/way-out';
import { readBody } from './read-body';
import type { ResourceRules } from './resources';

/** How one hop reaches its site. */
export interface Route {
  connections: Connections;
  standing: Standing;
}

/** What to read, and under which policy. */
export interface FetchPlan {
  url: URL;
  /** Where to carry on, if an earlier turn has followed some of the redirects. */
  resumeAt?: Hop;
  purpose: Purpose;
  check: CheckContext | undefined;
  rules: ResourceRules;
  glanceOnly?: boolean;
  sentOnce?: boolean;
  /** Present if the caller keeps validators, with the one that it has. */
  conditional?: { validator: Validator | undefined };
  routeTo(url: URL): Route;
  wayOut: WayOut;
  /** Asked before each hop. It notes its decision on the record, and throws a FetchFailure to refuse. */
  admit(hop: Hop, record: RequestRecord, outcome: Outcome): Promise<void>;
  /** The part of admission that can change while a hop waits, asked again just before the send. */
  confirm(url: URL): void;
  /** Awaited before the fetch ends, so that the site's next check already meets the cap. */
  onThrottle(site: string): Promise<void>;
  /** Told of each hop when it has ended, sent or not. */
  report(record: RequestRecord, steps: Steps): void;
}

/** What follows one hop as it goes. */
interface HopNotes {
  record: RequestRecord;
  watch: HopWatch;
  steps: Steps;
}

const WAY_OUT_TEST = 'a test of our way out';

/** One address, followed through its redirects to the end of its body. */
export class SiteFetch {
  head: Head | undefined;
  readonly outcome: Outcome;
  readonly #limit: TimeLimit;

  constructor(
    private readonly plan: FetchPlan,
    private readonly signal: AbortSignal,
  ) {
    this.#limit = new TimeLimit(plan.rules.timeoutMs, signal);
    this.outcome = {
      finalUrl: plan.url.href,
      httpStatus: 0,
      failure: undefined,
      redirects: [],
      throttle: undefined,
      sentAt: undefined,
      answeredAt: undefined,
      resumedFrom: plan.resumeAt?.beganAt,
      notes: [],
    };
  }

  /** Yields the body. When it returns, `outcome` is complete. It throws only for our own faults. */
  async *run(): AsyncGenerator<Uint8Array, void> {
    const { url, resumeAt, wayOut } = this.plan;
    try {
      this.outcome.failure = wayOut.reasonToWait(url);
      if (this.outcome.failure) return;
      let hop = resumeAt ?? { url: url.href, redirectedFrom: '', redirects: 0, beganAt: new Date().toISOString() };
      for (let next: URL | undefined; (next = yield* this.#hop(hop));) {
        this.outcome.redirects.push(next.href);
        hop = { ...hop, url: next.href, redirectedFrom: hop.url, redirects: hop.redirects + 1 };
      }
      wayOut.noteEnding(url, this.outcome.failure);
    } finally {
      this.#limit.clear();
    }
  }

  /** Returns the address to go to next, if any. */
  async *#hop(hop: Hop, isResend = false): AsyncGenerator<Uint8Array, URL | undefined> {
    const { plan, outcome } = this;
    const { redirectedFrom } = hop;
    const url = new URL(hop.url);
    const { requestId, kind } = plan.check ?? {};
    const record = RequestRecord.create({ url: url.href, purpose: plan.purpose, requestId, kind, redirectedFrom });
    Object.assign(outcome, { finalUrl: url.href, httpStatus: 0 });
    const steps = new Steps();
    let release: Release | undefined;
    let answer: Answer | undefined;
    let watch: HopWatch | undefined;
    let resend = false;
    try {
      release = await this.#limit.excluding(this.#admitAndReserve(hop, url, record));
      watch = plan.wayOut.watch(url);
      answer = await this.#send(url, { record, watch, steps }, isResend || plan.sentOnce === true);
      steps.end();
      outcome.answeredAt = new Date().toISOString();
      outcome.httpStatus = record.httpStatus = answer.status;

      const target = redirectTarget(answer, url);
      if (target) return target;
      if (answer.status === NOT_MODIFIED && conditionFor(plan.conditional?.validator, url)) {
        outcome.validator = plan.conditional?.validator;
        return undefined;
      }
      await this.#requireSuccess(answer, url);
      this.head = { finalUrl: url.href, contentType: formatContentType(contentTypeOf(answer.headers)) };
      yield* plan.glanceOnly ? this.#glance(answer, record) : this.#read(answer, record);
      if (plan.conditional && !outcome.cutShort) outcome.validator = validatorOf(answer.headers, url);
    } catch (error) {
      steps.fail(error);
      let failed = this.#explain(error, record.sent);
      if (failed && watch && !(error instanceof StaleConnection))
        failed = await traceWait(WAY_OUT_TEST, watch.judge(failed));
      record.reason = failed?.reason ?? 'interrupted';
      if (!failed) throw error;
      if (error instanceof StaleConnection) [resend, record.httpStatus] = [true, error.httpStatus];
      else outcome.failure = { ...failed, unreachable: failed.unreachable && redirectedFrom === '' };
    } finally {
      watch?.end();
      answer?.close();
      release?.();
      record.time ??= new Date().toISOString();
      plan.report(record, steps);
    }
    // The site may have seen the first request, so the second is admitted and recorded as one of its own.
    return resend ? yield* this.#hop(hop, true) : undefined;
  }

  async #admitAndReserve(hop: Hop, url: URL, record: RequestRecord): Promise<Release> {
    if (hop.redirects > PROMISES.maxRedirects) {
      const message = `The site redirected more than ${PROMISES.maxRedirects} times.`;
      throw new FetchFailure(failure('too-many-redirects', message));
    }
    await this.plan.admit(hop, record, this.outcome);
    const { connections, standing } = this.plan.routeTo(url);
    return traceWait("a connection's slot", connections.reserve(url, standing, this.#limit.signal));
  }

  #send(url: URL, { record, watch, steps }: HopNotes, newConnection: boolean): Promise<Answer> {
    const beforeSend = (): void => {
      this.plan.confirm(url);
      record.sent = true;
      steps.begin('wait for first byte');
      this.outcome.sentAt = record.time = new Date().toISOString();
      this.outcome.answeredAt = undefined;
    };
    const { rules, conditional } = this.plan;
    const { connections } = this.plan.routeTo(url);
    const condition = conditionFor(conditional?.validator, url);
    const get = (): Promise<Answer> =>
      connections
        .get({ url, accept: rules.accept, condition, signal: this.#limit.signal, newConnection, beforeSend, steps })
        .catch(blame);
    return get().catch(async (error: unknown) => {
      steps.fail(error);
      const deservesAnotherDial = watch.deservesAnotherDial(this.#explain(error, record.sent));
      if (await this.#limit.excluding(traceWait(WAY_OUT_TEST, deservesAnotherDial))) return get();
      throw error;
    });
  }

  async #requireSuccess(answer: Answer, url: URL): Promise<void> {
    const { status } = answer;
    if (status < 300) return;
    const said = `${status} ${STATUS_CODES[status] ?? ''}`.trim();
    const throttle = throttleOf(answer, url);
    this.outcome.throttle = throttle && { ...throttle, answeredAt: this.outcome.answeredAt };
    if (throttle) await this.#limit.excluding(this.plan.onThrottle(throttle.site));
    const challenge = answer.headers['cf-mitigated'] ? ', with a bot challenge in place of what was asked for' : '';
    throw new FetchFailure(
      this.outcome.throttle
        ? failure('throttled', `${siteOf(url)} answered ${said}, which asks GotAltBot to slow down.`)
        : failure('http-error', `The site answered ${said}${challenge}.`),
    );
  }

  async *#read(answer: Answer, record: RequestRecord): AsyncGenerator<Uint8Array> {
    const onUnfinished = (): void => {
      this.outcome.cutShort = true;
      this.outcome.notes.push(
        `The compressed answer from ${record.url} stops early. As in a browser, its start was used.`,
      );
    };
    try {
      for await (const chunk of readBody(answer, this.plan.rules, onUnfinished)) {
        record.bytes += chunk.length;
        // A slow reader of ours must not run down the site's time.
        const resume = this.#limit.pause();
        yield chunk;
        resume();
      }
    } catch (error) {
      blame(error);
    }
  }

  async *#glance(answer: Answer, record: RequestRecord): AsyncGenerator<Uint8Array> {
    const body = await glance(answer, this.plan.rules);
    record.bytes = body?.length ?? 0;
    if (body?.length) yield body;
  }

  #explain(error: unknown, sent: boolean): Failure | undefined {
    if (this.signal.aborted) return undefined;
    if (error instanceof FetchFailure) return error.failure;
    if (this.#limit.exceeded) {
      const { noun, timeoutMs } = this.plan.rules;
      const what = sent ? `The ${noun} did not arrive` : 'No connection to the site could be made';
      return failure('timeout', `${what} within ${timeoutMs / SECOND_MS} s.`, { unreachable: !sent });
    }
    return error instanceof NetworkError ? blameSite(error.cause, sent) : undefined;
  }
}

/** Marks an error as met while talking to the site, so that one from robots-service is never held against it. */
class NetworkError extends Error {}

function blame(cause: unknown): never {
  throw cause instanceof FetchFailure ? cause : new NetworkError('A request to a site failed.', { cause });
}
