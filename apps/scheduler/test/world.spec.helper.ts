import { MINUTE_MS, pauseMs, SECOND_MS, siteOf } from '@gotalt/crawl-policy';
import { answering, ended, finding, read, throttleAt, throttled } from './results.spec.helper';

/**
 * The queue, the workers and the sites, as badly behaved as the delivery rules allow. It judges the schedulers only
 * by what the sites see and by what it has told them, and notes each broken promise.
 */
export class World {
  violations = [];
  /** Each page request as its site saw it. */
  visits = [];
  /** By address, when its last check was issued. */
  issuedAt = new Map();
  seen = { lost: 0, late: 0, repeated: 0, throttled: 0, expired: 0, interrupted: 0 };
  /** No more faults, and every site answers. */
  calm = false;
  /** Results on their way to a scheduler: `{at, result}`. */
  deliveries = [];

  #jobs = new Map();
  #toldPauses = new Map();

  constructor(clock, random) {
    this.clock = clock;
    this.random = random;
  }

  async submit(request) {
    const now = this.clock.now();
    const site = siteOf(request.url);
    if (now < (this.#toldPauses.get(site) ?? 0)) this.violations.push(`${site} was sent a request during its pause`);
    if (this.#jobs.has(request.requestId)) return;
    this.issuedAt.set(request.url, now);
    this.#jobs.set(request.requestId, { queuedAt: now, ...this.#run(request, now) });
  }

  async storedResult(requestId) {
    const job = this.#jobs.get(requestId);
    return job?.leavesQueueAt <= this.clock.now() ? job.result : undefined;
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
    const result = answering(request, this.#answer(request.url), startsAt, endsAt);
    if (result.pageSentAt) this.#visit({ site: siteOf(request.url), url: request.url, startsAt, endsAt });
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

  #answer(url) {
    if (this.#chance(0.12)) {
      this.seen.throttled++;
      const seconds = this.#chance(0.5) ? this.#upTo(30_000) : 0;
      return this.#chance(0.7) ? throttled(url, seconds) : read(url, [], { throttle: throttleAt(url, seconds) });
    }
    if (this.#chance(0.15)) return ended('http-error');
    if (this.#chance(0.05)) return ended('robots-disallowed');
    return read(url, this.#chance(0.5) ? [finding('a')] : []);
  }

  #visit(visit) {
    for (const other of this.visits.filter(({ site }) => site === visit.site)) {
      if (visit.startsAt < other.endsAt) this.violations.push(`${visit.site} had two checks in flight`);
      if (visit.startsAt - other.startsAt < 6000) this.violations.push(`${visit.site} was asked twice in six seconds`);
    }
    this.visits.push(visit);
  }

  #chance(share) {
    return !this.calm && this.random() < share;
  }

  #upTo(most) {
    return Math.floor(this.random() * most);
  }
}
