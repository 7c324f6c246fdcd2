import { isOurFault } from '@gotalt/contracts';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS, siteOf } from '@gotalt/crawl-policy';
import { fakeClock } from '@gotalt/testing';
import fc from 'fast-check';
import { Status } from 'nice-grpc-common';
import { monitorApi } from '../src/api/api';
import { Scheduler } from '../src/scheduler';
import { GLOBAL_KEYS, siteKeys } from '../src/store/keys';
import { openStore } from '../src/store/store';
import { noStreams, quiet } from './rig.spec.helper';
import { World } from './world.spec.helper';

const ACCOUNTS = ['a', 'b', 'c'];
const HOSTS = ['oak.test', 'www.oak.test', 'elm.test:8080', 'ash.test'];
const SITES = ['oak.test', 'elm.test', 'ash.test', 'unmonitored.test'];
const REPLICAS = 3;

class Crash extends Error {}

/** Several schedulers on one real Redis and one fake clock, with customers who come and go. */
export class Simulation {
  clock = fakeClock(Date.UTC(2027, 0, 4));
  /** By address, its account. An address names its account, so that a request tells whose page it was. */
  pages = new Map();
  seen = { crashes: 0, removals: 0, extraChecks: 0, refusals: 0 };

  #extraChecks = new Map();
  #outbox;

  constructor(redis, seed) {
    const numbers = fc.sample(fc.noBias(fc.nat(2 ** 30 - 1)), { seed, numRuns: 20_011 });
    let next = 0;
    this.random = () => numbers[next++ % numbers.length] / 2 ** 30;
    this.redis = redis;
    this.world = new World(this.clock, this.random);
    const store = openStore(redis, this.clock.now);
    this.#outbox = store.outbox;
    this.api = monitorApi({ store, searchAndErase: noStreams, onDue: () => undefined });
    this.schedulers = Array.from({ length: REPLICAS }, () => {
      const store = openStore(this.#crashing(redis), this.clock.now);
      return new Scheduler({ store, queue: this.#crashing(this.world), maxInFlight: 2, logger: quiet });
    });
  }

  /** Time jumps to whatever happens next, or to just before it, when nothing may start yet. */
  async run(days) {
    const end = this.clock.now() + days * DAY_MS;
    let customerAt = this.clock.now();
    while (this.clock.now() < end) {
      if (!this.world.calm && this.clock.now() >= customerAt) {
        await this.#customerActs();
        customerAt = this.clock.now() + this.#pick([SECOND_MS, 4 * SECOND_MS, MINUTE_MS, 2 * HOUR_MS, 14 * HOUR_MS]);
      }
      await this.#step();
      const nextAt = Math.min(end, this.world.calm ? Infinity : customerAt, await this.#nextEventAt());
      this.clock.advance(Math.max(nextAt - this.clock.now() - this.#pick([0, 0, 0, 700]), 200));
      if (!this.world.calm && this.random() < 0.003) {
        // Every replica is down for a long time.
        this.clock.advance(this.#pick([HOUR_MS, 2 * DAY_MS]));
      }
    }
  }

  /** The replicas race each other for results, leases and sites. */
  async #step() {
    const { world } = this;
    const arrived = world.deliveries.filter(({ at }) => at <= this.clock.now());
    world.deliveries = world.deliveries.filter((delivery) => !arrived.includes(delivery));
    const taken = [];
    const settling = arrived.map(({ result }) =>
      this.#pick(this.schedulers)
        .settle(result)
        .then(
          () => taken.push(result),
          unlessCrash(() => world.deliveries.push({ at: this.clock.now() + 15_000, result })),
        ),
    );
    const working = this.schedulers.map((scheduler, index) =>
      (index === 0 ? scheduler.followUp() : scheduler.issue()).catch(unlessCrash()),
    );
    await Promise.all([...settling, ...working]);
    for (const result of taken) world.told(result);
    await this.#judgeEvents();
    this.schedulers.push(this.schedulers.shift());
  }

  /** What customers are told must be true of the site that it names. */
  async #judgeEvents() {
    const { world } = this;
    await this.#outbox.flush(async ({ sitePaused, pageChanged }) => {
      if (sitePaused && !world.throttlers.has(sitePaused.site))
        world.violations.push(`${sitePaused.site} was paused, and never asked for it`);
      const { url, reason } = pageChanged?.page ?? {};
      if (isOurFault(reason) || reason === 'awaiting-turn') world.violations.push(`${url} was marked ${reason}`);
    });
  }

  async #nextEventAt() {
    const first = async (key) => Number((await this.redis.zrange(key, 0, 0, 'WITHSCORES'))[1]) || Infinity;
    const [followUpAt, inFlight, ...turns] = await Promise.all([
      first(GLOBAL_KEYS.inFlight),
      this.redis.zcard(GLOBAL_KEYS.inFlight),
      ...SITES.map((site) => first(siteKeys(site).turns)),
    ]);
    // A lease that waits for its queued request is looked at again and again, which need not all be played out.
    const leaseAt = followUpAt > this.clock.now() ? followUpAt : this.clock.now() + 20 * SECOND_MS;
    return Math.min(
      inFlight < 2 ? Math.min(...turns) : Infinity,
      leaseAt,
      ...this.world.deliveries.map(({ at }) => at),
    );
  }

  async #customerActs() {
    const account = this.#pick(ACCOUNTS);
    const site = `https://${this.#pick(HOSTS)}/`;
    const addresses = [0, 1].map(() => `${site}${account}/${this.#pick([1, 2, 3])}`);
    const forget = (isGone) => {
      for (const [url, owner] of this.pages)
        if (owner === account && isGone(url)) this.seen.removals += this.pages.delete(url);
    };

    const choice = this.random();
    if (choice < 0.4) {
      await this.api.addPages({ account, addresses });
      for (const address of addresses) this.pages.set(address, account);
    } else if (choice < 0.5) {
      await this.api.removePages({ account, addresses });
      forget((url) => addresses.includes(url));
    } else if (choice < 0.55) {
      await this.api.removeSite({ account, site });
      forget((url) => siteOf(url) === siteOf(site));
    } else if (choice < 0.57) {
      await this.api.removeAccount({ account });
      forget(() => true);
    } else {
      await this.#askExtraCheck({
        account,
        ...this.#pick([
          { site, address: '' },
          { site: '', address: addresses[0] },
        ]),
      });
    }
  }

  async #askExtraCheck(request) {
    const answer = await this.api.checkNow(request).catch((error) => {
      if (error.code !== Status.NOT_FOUND) throw error;
    });
    if (!answer) return;
    const key = `${request.account} on ${answer.site.site}`;
    const isOwed = this.clock.now() - (this.#extraChecks.get(key) ?? 0) >= DAY_MS;
    if (answer.accepted !== isOwed)
      this.world.violations.push(`${key} had an extra check ${isOwed ? 'refused' : 'too soon'}`);
    if (answer.accepted) this.#extraChecks.set(key, this.clock.now());
    this.seen[answer.accepted ? 'extraChecks' : 'refusals']++;
  }

  /** A replica dies just before a call or just after it, so that the rest of its step never happens. */
  #crashing(target) {
    const mayCrash = () => {
      if (this.world.calm || this.random() >= 0.01) return;
      this.seen.crashes++;
      throw new Crash();
    };
    const crashing =
      (method) =>
      async (...values) => {
        mayCrash();
        const answer = await target[method](...values);
        mayCrash();
        return answer;
      };
    // Defining a script sends nothing, and nobody awaits it.
    return new Proxy(target, {
      get: (_, method) => (method === 'defineCommand' ? target.defineCommand.bind(target) : crashing(method)),
    });
  }

  #pick(choices) {
    return choices[Math.floor(this.random() * choices.length)];
  }
}

function unlessCrash(then = () => undefined) {
  return (error) => {
    if (!(error instanceof Crash)) throw error;
    then();
  };
}
