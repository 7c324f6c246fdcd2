import { setMaxListeners } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { SECOND_MS } from '@gotalt/crawl-policy';
import { waitFor } from '@gotalt/testing';
import { page, picture } from '@gotalt/testing/scripted-site';
import { printVerdict } from '../../bench/table';
import { atRate, elapsedMs, percentile } from '../../load/drive';
import { Crowd } from '../crowd';
import { GREEDY_TENANTS, slowSites } from '../greedy-tenants';
import type { Plan } from '../plan';

const CHECKS_A_SECOND = 5;

/** A greedy tenant's own arrival is a burst of real work. It is what it holds from then on that is judged. */
const SETTLING_MS = 3 * SECOND_MS;

/** One host, site or account after another tries to fill a pool that all share. */
export function tenants(plan: Plan): Promise<void> {
  const count = CHECKS_A_SECOND * (plan.short ? 12 : 40);
  return Crowd.gather({}, async (crowd) => {
    const { web, client } = crowd;
    web.routes['/with-image'] = page('<img src="/oak.svg" alt="An oak">');
    web.routes['/oak.svg'] = picture;
    let sites = 0;
    const address = (host = `healthy-${sites++}.test`): string => web.url('/with-image', host);

    async function personsCheck(host?: string): Promise<void> {
      const { message, images } = await client.check({ kind: 'CHECK_KIND_ALT_TEXT', url: address(host) });
      if (!images[0]?.width) throw new Error(`A healthy check fell short: ${message || images[0]?.message}`);
    }
    async function customersFirstCheck(): Promise<void> {
      const [url, account] = [address(), `customer-${sites}`];
      await client.monitoring.addPages(account, [url]);
      await waitFor(async () => (await client.monitoring.report(account, url)).report, {
        timeoutMs: 300_000,
        intervalMs: 50,
      });
    }
    const p99Ms = async (check: () => Promise<void>): Promise<number> =>
      percentile(await atRate(count, CHECKS_A_SECOND, () => elapsedMs(check)), 99);

    await atRate(200, 40, () => Promise.all([personsCheck(), customersFirstCheck()]));
    const calmMs = await p99Ms(personsCheck);
    for (const { what, spares, check } of GREEDY_TENANTS) {
      console.log(what);
      const stop = new AbortController();
      setMaxListeners(0, stop.signal);
      const greed = check(crowd, stop.signal);
      await delay(SETTLING_MS);
      crowd.judgeLatency(calmMs, await p99Ms(() => personsCheck(spares)));
      stop.abort();
      await greed;
    }

    const calmFirstMs = await p99Ms(customersFirstCheck);
    for (const [what, domain, most] of [
      ['subdomains', '.slow.test', 8],
      ['domains', '.test', 86],
    ] as const) {
      console.log(`One account adds 600 ${what} that answer in 15 s`);
      const slow = slowSites(web, domain);
      await client.monitoring.addPages(what, slow.urls);
      await delay(SETTLING_MS);
      crowd.judgeLatency(calmFirstMs, await p99Ms(customersFirstCheck));
      printVerdict(`they are sent at most ${most} requests at once (${slow.mostAtOnce()})`, slow.mostAtOnce() <= most);
      await client.monitoring.removeAccount(what);
    }
    crowd.judgeMemory();
  });
}
