import { HOUR_MS, MINUTE_MS, pauseMs, SECOND_MS, siteOf } from '@gotalt/crawl-policy';
import { answering, ended, finding, read, redirected, throttleAt, throttled } from './results.spec.helper';

/** By an address's site and last character, where it redirects. Elm's page 3 takes two redirects, and oak's comes back. */
const REDIRECTS = {
  'ash.test 1': 'https://oak.test/from-ash',
  'ash.test 2': 'https://oak.test/from-ash',
  'elm.test 2': 'https://unmonitored.test/',
  'elm.test 3': 'https://ash.test/via/1',
  'oak.test 3': 'https://ash.test/via/2',
};
const ROBOTS_REDIRECTS = { 'elm.test': 'https://oak.test/robots.txt' };

/**
 * The queue, the workers and the sites, as badly behaved as the delivery rules allow. It judges the schedulers only
 * by what the sites see and by what it has told them, and notes each broken promise.
 */
export class World {
  violations = [];
  /** Each request as the site that was asked saw it. */
  requests = [];
  /** By address, when it was last read to the end of its redirects. */
  readAt = new Map();
  seen = {
    lost: 0,
    late: 0,
    repeated: 0,
    throttled: 0,
    expired: 0,
    interrupted: 0,
    redirected: 0,
    robotsRedirected: 0,
    targetThrottled: 0,
    resolverDown: 0,
  };
  /** Our resolver gives no answer until then. */
  resolverDownUntil = 0;
  /** No more faults, and every site answers. */
  calm = false;
  /** Results on their way to a scheduler: `{at, result}`. */
  deliveries = [];

  #jobs = new Map();
  #toldPauses = new Map();
  /** By site, when its robots.txt was read, of those whose file redirects. */
  #robotsReadAt = new Map();
  /** The sites that have really asked us to slow down. */
  throttlers = new Set();

  constructor(clock, random) {
    this.clock = clock;
    this.random = random;
  }

  async submit(request) {
    const now = this.clock.now();
    if (this.#jobs.has(request.requestId)) return;
    this.#jobs.set(request.requestId, { queuedAt: now, ...this.#run(request, now) });
  }

  async storedResult(requestId) {
    const job = this.#jobs.get(requestId);
    return job?.leavesQueueAt <= this.clock.now() ? job.result : undefined;
  }

  async eraseResult(requestId) {
    if (this.#jobs.has(requestId)) this.#jobs.get(requestId).result = undefined;
  }

  async state() {
    const queued = [...this.#jobs.values()].filter(({ leavesQueueAt }) => leavesQueueAt > this.clock.now());
    return { depth: queued.length, oldestAgeMs: this.clock.now() - (queued[0]?.queuedAt ?? 0) };
  }

  /** A scheduler has taken this result in. Whatever its count was, the pause is at least a first one. */
  told({ throttle, finishedAt }) {
    if (!throttle) return;
    const until = Date.parse(finishedAt) + pauseMs(1, throttle.retryAfterSeconds);
    this.#toldPauses.set(throttle.site, Math.max(until, this.#toldPauses.get(throttle.site) ?? 0));
  }

  #run(request, now) {
    const startsAt = now + (this.#chance(0.1) ? this.#upTo(8 * MINUTE_MS) : this.#upTo(50));
    if (startsAt >= Date.parse(request.deadline)) {
      this.seen.expired++;
      return this.#finish(answering(request, ended('expired'), startsAt), startsAt);
    }

    const endsAt = startsAt + (this.#chance(0.2) ? this.#upTo(90 * SECOND_MS) : this.#upTo(300));
    if (this.#chance(0.03)) this.resolverDownUntil = startsAt + SECOND_MS + this.#upTo(20 * MINUTE_MS);
    if (startsAt < this.resolverDownUntil) {
      this.seen.resolverDown++;
      const at = Math.min(this.resolverDownUntil, Date.parse(request.deadline));
      return this.#finish(answering(request, ended('interrupted', { cause: 'resolver-outage' }), at), at);
    }
    const ask = (site) => this.#ask({ site, issuedAt: now, startsAt, endsAt });
    const result = answering(request, this.#fetch(request, ask, startsAt), startsAt, endsAt);
    if (this.#chance(0.04)) {
      // NATS has lost the request, and the worker that runs on never gets its result stored.
      this.seen.lost++;
      return { leavesQueueAt: now };
    }
    if (this.#chance(0.04)) {
      // A worker that is cut off runs on, while another ends its request.
      this.seen.interrupted++;
      const at = startsAt + 15 * SECOND_MS;
      return this.#finish({ ...answering(request, ended('interrupted'), at), pageSentAt: undefined }, at);
    }
    if (!this.#chance(0.04)) return this.#finish(result, endsAt);
    // The result is not in the store when it is looked for, and turns up after its lease.
    this.seen.late++;
    this.deliveries.push({ at: endsAt + 5 * MINUTE_MS + this.#upTo(30 * MINUTE_MS), result });
    return { leavesQueueAt: endsAt };
  }

  #finish(result, at) {
    if (!this.#chance(0.05))
      this.deliveries.push({ at: at + (this.#chance(0.1) ? this.#upTo(20 * MINUTE_MS) : 0), result });
    if (this.#chance(0.15)) {
      this.seen.repeated++;
      this.deliveries.push({ at: at + this.#upTo(this.#chance(0.5) ? 10 * SECOND_MS : 60 * MINUTE_MS), result });
    }
    return { result, leavesQueueAt: at };
  }

  /** As the gateway does: it asks the site whose turn it has, and names any other. */
  #fetch({ url: entered, turn }, ask, now) {
    const url = turn.page?.url ?? entered;
    const site = siteOf(url);
    const robotsTarget = ROBOTS_REDIRECTS[site];
    if (robotsTarget && now - (this.#robotsReadAt.get(site) ?? 0) >= HOUR_MS) {
      ask(turn.robots ? siteOf(robotsTarget) : site);
      if (!turn.robots) {
        this.seen.robotsRedirected++;
        return { ...redirected(url, robotsTarget, { viaRobots: true, beganAt: now }), url: entered };
      }
      this.#robotsReadAt.set(site, Date.parse(turn.robots.beganAt));
    }
    if (site !== turn.site) return { ...ended('awaiting-turn'), url: entered, nextTurn: { site, page: turn.page } };
    if (this.#chance(0.05)) return ended('robots-disallowed');

    ask(site);
    if (this.#chance(0.12)) {
      this.seen[site === siteOf(entered) ? 'throttled' : 'targetThrottled']++;
      this.throttlers.add(site);
      const seconds = this.#chance(0.5) ? this.#upTo(30_000) : 0;
      return this.#chance(0.7) ? throttled(url, seconds) : read(entered, [], { throttle: throttleAt(url, seconds) });
    }
    if (this.#chance(0.15)) return ended('http-error');
    const target = REDIRECTS[`${site} ${url.at(-1)}`];
    if (target) {
      this.seen.redirected++;
      return { ...redirected(url, target), url: entered };
    }
    this.readAt.set(entered, now);
    return read(entered, this.#chance(0.5) ? [finding('a')] : []);
  }

  #ask(request) {
    const { site, issuedAt, startsAt } = request;
    if (issuedAt < (this.#toldPauses.get(site) ?? 0)) this.violations.push(`${site} was asked during its pause`);
    for (const other of this.requests.filter((each) => each.site === site)) {
      if (startsAt < other.endsAt) this.violations.push(`${site} had two checks in flight`);
      if (startsAt - other.startsAt < 6000) this.violations.push(`${site} was asked twice in six seconds`);
    }
    this.requests.push(request);
  }

  #chance(share) {
    return !this.calm && this.random() < share;
  }

  #upTo(most) {
    return Math.floor(this.random() * most);
  }
}
