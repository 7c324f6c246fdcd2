import { setTimeout as delay } from 'node:timers/promises';
import {
  failure,
  FetchResponse,
  isNetworkOutage,
  Outcome,
  type CheckContext,
  type Failure,
  type InspectImageResponse,
  type ReviewImageRequest,
  type ReviewImageResponse,
  type RobotsCopy,
  type Validator,
} from '@gotalt/contracts';
import { queueOf, SECOND_MS, siteOf, type FetchPurpose } from '@gotalt/crawl-policy';
import { lastOf, retry, type ReadAhead, type TimeLimit } from '@gotalt/flow-control';
import type { Check } from './check';
import { askingAhead, type ImageQuestion } from './image-questions';
import type { ServiceName, Services } from './services';

const BACKOFF = { firstDelayMs: 50, longestDelayMs: 2000 };

/** After a call that broke off, so that the replica that died is known to be gone before the next. */
const SETTLE_MS = 500;

/** Of a call that may have reached the site. An input that kills a service must not go on killing it. */
const MAX_UNCERTAIN_ATTEMPTS = 4;

/** How long a person is kept waiting for our own way out to come back. Background checks wait until their deadline. */
const PERSONS_PATIENCE_MS = 10 * SECOND_MS;
const NETWORK_POLL_MS = SECOND_MS;

export interface SessionOptions {
  /** Told of each address just before it is fetched. */
  onRequest?: (url: string) => void;
  /** Once it is aborted, the check no longer waits for our own way out to come back. */
  stopping?: AbortSignal;
}

/** What the gateway is told of a fetch, apart from its address. */
export interface Asking {
  purpose: FetchPurpose;
  validator?: Validator;
}

/** Reads the gateway's answer to its end. It is called afresh if the fetch has to be repeated. */
export type Reader<T> = (answer: AsyncIterable<FetchResponse>) => Promise<T>;

/** Whatever a call returned, and how it ended. Without an answer, the outcome's failure says why. */
type Attempt<T> = Partial<T> & { outcome?: Outcome };

/**
 * One check's dealings with sites. It remembers who has asked it to slow down, waits out our own outages, and turns
 * the end of its time into an outcome. Its calls never throw.
 */
export class CheckSession {
  readonly #context: CheckContext;
  readonly #site: string;
  readonly #images: ReadAhead<ImageQuestion, InspectImageResponse>;
  /** By origin. Each further image there would cost three calls, only to get the same answer. */
  readonly #stalled = new Map<string | undefined, Failure>();
  #networkOutage: Failure | undefined;

  constructor(
    readonly services: Services,
    readonly check: Check,
    readonly limit: TimeLimit,
    private readonly options: SessionOptions = {},
  ) {
    const { requestId, kind, deadline, turn } = check;
    this.#context = { requestId, kind, turn, sendBefore: deadline, throttledSites: [] };
    this.#site = siteOf(check.address.url);
    this.#images = askingAhead(services.images, { site: this.#site, check: this.#context }, limit.signal);
  }

  /** Its time is up or its deadline has passed, so any further fetch would fail unsent. */
  get over(): boolean {
    return this.limit.exceeded || Date.now() >= Date.parse(this.check.deadline);
  }

  /** The outage of our own way out that the check gave up waiting for. It has fetched nothing since. */
  get networkOutage(): Failure | undefined {
    return this.#networkOutage;
  }

  hasBeenThrottledBy(site: string): boolean {
    return this.#context.throttledSites.includes(site);
  }

  /** Fetches an address that a person typed: if https was only assumed and cannot connect, over http. */
  async open<T extends { outcome: Outcome }>(
    { url, schemeAssumed }: Check['address'],
    asking: Asking,
    read: Reader<T>,
  ): Promise<T & { url: URL }> {
    const secure = { ...(await this.fetch(url, asking, read)), url };
    const failed = secure.outcome.failure;
    if (!schemeAssumed || !failed?.unreachable || [failed.reason, failed.cause].includes('dns')) return secure;

    const plainUrl = new URL(url.href.replace(/^https/, 'http'));
    const plain = { ...(await this.fetch(plainUrl, asking, read)), url: plainUrl };
    const second = plain.outcome.failure;
    // An exception to the guard may cover only the https port, and then it is that port's failure that matters.
    const noBetter = second?.unreachable === true || (second?.reason === 'private-address' && !plain.outcome.sentAt);
    return noBetter ? secure : plain;
  }

  fetch<T extends { outcome: Outcome }>(url: URL, asking: Asking, read: Reader<T>): Promise<T> {
    this.options.onRequest?.(url.href);
    const attempts = queueOf(this.check.kind).atMostOnce ? 1 : MAX_UNCERTAIN_ATTEMPTS;
    return this.#persist(attempts, () => read(this.#answer(url.href, asking)));
  }

  /** The robots.txt of the address's origin. */
  robotsCopy(url: URL): Promise<Attempt<{ copy: RobotsCopy }>> {
    const request = { url: url.href, freshness: 'FRESHNESS_UNSPECIFIED', check: this.#context } as const;
    return this.#call(['robots', 'gateway'], async (signal) => {
      const { copy } = await this.services.robots.getRobots(request, { signal });
      return isNetworkOutage(copy?.outcome?.failure?.cause ?? '') ? { outcome: copy?.outcome } : { copy };
    });
  }

  /** The images that are to follow are fetched without a further call. Call `endImages` after the last. */
  async inspectImage(question: ImageQuestion, following: ImageQuestion[]): Promise<Attempt<InspectImageResponse>> {
    const stalled = this.#stallOf(question);
    if (stalled) return { outcome: Outcome.create({ failure: stalled }) };
    this.options.onRequest?.(question.image?.url ?? '');
    let attempts = 0;
    // A repeat goes alone: an image that kills a service must not cost the site the others again and again.
    const ahead = () => (attempts++ ? [] : following.filter((next) => !this.#stallOf(next)));
    const answer = await this.#call(['images', 'gateway'], () => lastOf(this.#images.answer(question, ahead())));
    const failed = answer.outcome?.failure;
    if (failed?.stalledOrigin) this.#stalled.set(failed.stalledOrigin, failed);
    return answer;
  }

  endImages(): Promise<void> {
    return this.#images.close();
  }

  reviewImage(request: ReviewImageRequest): Promise<Attempt<ReviewImageResponse>> {
    return this.#call(['images'], (signal) =>
      this.services.images.reviewImage(
        { ...request, site: this.#site, timeLeftMs: this.limit.remainingMs },
        { signal },
      ),
    );
  }

  #stallOf({ image }: ImageQuestion): Failure | undefined {
    return this.#stalled.size > 0 ? this.#stalled.get(URL.parse(image?.url ?? '')?.origin) : undefined;
  }

  async *#answer(url: string, asking: Asking): AsyncGenerator<FetchResponse> {
    let outcome = this.#cannotStart(['gateway']);
    try {
      const { signal } = this.limit;
      if (!outcome) yield* this.services.gateway.fetch({ ...asking, url, check: this.#context }, { signal });
    } catch (error) {
      outcome = this.#brokenOff(error);
    }
    if (outcome) yield FetchResponse.create({ outcome: { ...outcome, finalUrl: url } });
  }

  #call<T extends object>(needs: ServiceName[], call: (signal: AbortSignal) => Promise<T>): Promise<Attempt<T>> {
    const ended = (outcome: Outcome): Attempt<T> => ({ outcome }) as Attempt<T>;
    return this.#persist(MAX_UNCERTAIN_ATTEMPTS, async () => {
      const refused = this.#cannotStart(needs);
      return refused
        ? ended(refused)
        : call(this.limit.signal).catch((error: unknown) => ended(this.#brokenOff(error)));
    });
  }

  /** Repeats an attempt that our own outage interrupted, at no cost to the check's time. */
  #persist<T extends { outcome?: Outcome }>(uncertainAttempts: number, attempt: () => Promise<T>): Promise<T> {
    let attemptsLeft = uncertainAttempts;
    const firstBegan = Date.now();
    let restartClock: (() => void) | undefined;
    const once = async (): Promise<{ result: T; again: boolean }> => {
      restartClock?.();
      const began = performance.now();
      const result = await attempt();
      const { failure, throttle, sentAt } = result.outcome ?? {};
      if (throttle) this.#context.throttledSites.push(throttle.site);
      const interrupted = failure?.reason === 'interrupted' && this.services.outages !== undefined;
      const offline = failure !== undefined && isNetworkOutage(failure.cause);
      const spent = (sentAt !== undefined && --attemptsLeft === 0) || (offline && !this.#waitsForNetwork(firstBegan));
      if (!interrupted || spent) {
        if (offline) this.#networkOutage = failure;
        return { result, again: false };
      }

      this.limit.refund(performance.now() - began);
      restartClock = this.limit.pause();
      if (offline || sentAt !== undefined) await delay(offline ? NETWORK_POLL_MS : SETTLE_MS);
      return { result, again: true };
    };
    return retry(once, { ...BACKOFF, ifResult: ({ again }) => again }).then(({ result }) => result);
  }

  #waitsForNetwork(sinceMs: number): boolean {
    if (this.#networkOutage || this.options.stopping?.aborted) return false;
    // An attempt after the deadline would end as `expired`, and hide the outage.
    const lastChance = Date.parse(this.check.deadline) - 2 * (NETWORK_POLL_MS + BACKOFF.longestDelayMs);
    const patienceEnds = queueOf(this.check.kind).background ? Infinity : sinceMs + PERSONS_PATIENCE_MS;
    return Date.now() < Math.min(lastChance, patienceEnds);
  }

  #cannotStart(needs: ServiceName[]): Outcome | undefined {
    if (this.#networkOutage && needs.includes('gateway')) return Outcome.create({ failure: this.#networkOutage });
    if (this.limit.signal.aborted) return Outcome.create({ failure: this.#outOfTime() });
    if (needs.every((service) => this.services.outages?.isReachable(service) ?? true)) return undefined;
    return Outcome.create({ failure: this.over ? EXPIRED : INTERRUPTED });
  }

  /** The call had begun, so its request may have reached the site. */
  #brokenOff(error: unknown): Outcome {
    const sentAt = new Date().toISOString();
    if (this.limit.signal.aborted) return Outcome.create({ failure: this.#outOfTime(), sentAt });
    if (this.services.outages?.wasNeverSent(error)) return Outcome.create({ failure: INTERRUPTED });
    if (this.services.outages?.isOutage(error)) return Outcome.create({ failure: INTERRUPTED, sentAt });
    this.services.onFault(error);
    return Outcome.create({ failure: INTERNAL, sentAt });
  }

  #outOfTime(): Failure {
    return failure('timeout', `The check reached its limit of ${this.limit.limitMs / SECOND_MS} s first.`);
  }
}

const EXPIRED = failure(
  'expired',
  "One of GotAlt's services was down until the check's deadline. The site is not at fault.",
);
const INTERRUPTED = failure('interrupted', "One of GotAlt's services stopped answering. The site is not at fault.");
export const INTERNAL = failure('internal', 'Something went wrong at GotAlt. The site is not at fault.');
