import { createClient, type Client } from '@gotalt/client';
import { PROMISES } from '@gotalt/crawl-policy';
import { startService, startSystem, waitFor, type TestService, type TestSystem } from '@gotalt/testing';
import { settingsFor, type ScriptedSite } from '@gotalt/testing/scripted-site';
import { Redis } from 'ioredis';
import { OWNED, setAside } from '../../../apps/scheduler/src/upgrade/format-1';
import type { Plan } from '../plan';
import { buildRelease, FIRST_RELEASE, thisBuild, type Build } from '../../release-build';
import { Customer, PATIENCE, startCustomersSites } from '../upgrade/customer';
import { printBreaches, printComparison } from '../verdict';

/** Its sites keep the schedulers busy, and make the migration last long enough to be killed. */
const AGENCY = 'agency';
const AGENCYS_SITES = 40;

/**
 * A rolling upgrade of a busy system. One old scheduler takes pages until it ends, and another is frozen and wakes
 * afterwards. The new scheduler is killed as it migrates.
 */
export async function upgradeLive({ short }: Plan): Promise<void> {
  const release = buildRelease(FIRST_RELEASE);
  const sites = await startCustomersSites();
  let build = release;
  const system = await startSystem({
    services: ['robots-service', 'fetch-gateway', 'image-checker', 'page-checker', 'scheduler'],
    env: settingsFor(sites),
    bundleOf: (name) => build(name),
  });
  const others: TestService[] = [];
  async function startScheduler(from: Build): Promise<TestService> {
    const replica = await startService('scheduler', system.env, { main: from('scheduler'), wait: false });
    replica.ready.catch(() => undefined);
    others.push(replica);
    return replica;
  }
  const [client, redis] = [createClient(system.env), new Redis(system.env.GOTALT_REDIS_URL ?? '')];

  try {
    const customer = await Customer.signUp(sites, client);
    const agencysPage = (index: number): string => sites.url(`/${index}`, `agency-${index % AGENCYS_SITES}.test`);
    const added = Array.from({ length: short ? 10_000 : 100_000 }, (_, index) => agencysPage(index));
    await client.monitoring.addPages(AGENCY, added);
    const frozen = await startScheduler(release);
    await frozen.ready;
    signal(frozen, 'SIGSTOP');
    const adding = addUntilRefused(client, added, agencysPage);

    const killed = await startScheduler(thisBuild);
    const sitesLeft = (): Promise<number> => redis.zcard(setAside('turns'));
    const all = await waitFor(sitesLeft, { ...PATIENCE, intervalMs: 5 });
    await waitFor(async () => (await sitesLeft()) < all, { ...PATIENCE, intervalMs: 5 });
    await killed.kill();
    await adding;
    printComparison('the migration was killed halfway', (await sitesLeft()) > 0, true);

    build = thisBuild;
    await Promise.all([system.restart('scheduler'), (await startScheduler(thisBuild)).ready]);
    signal(frozen, 'SIGCONT');
    printComparison('the old scheduler that was frozen ends by itself', (await frozen.exited).code, 1);
    await replaceWorkers(system);

    await judgeAgency(client, sites, added);
    const left = await Promise.all(OWNED.map((prefix) => redis.keys(`${prefix}*`)));
    printBreaches('no key of the old layout is left', left.flat());
    await customer.judge(client);
  } finally {
    redis.disconnect();
    await Promise.all([client.close(), system.stop(), sites.stop(), ...others.map((replica) => replica.kill())]);
  }
}

function signal({ pid }: TestService, name: NodeJS.Signals): void {
  if (pid) process.kill(pid, name);
}

/** Notes each page that the scheduler says it has added. */
async function addUntilRefused(client: Client, added: string[], pageAt: (index: number) => string): Promise<void> {
  for (;;) {
    const url = pageAt(added.length);
    if (!(await client.monitoring.addPages(AGENCY, [url]).catch(() => undefined))) return;
    added.push(url);
  }
}

async function replaceWorkers(system: TestSystem): Promise<void> {
  for (const name of ['page-checker', 'image-checker', 'fetch-gateway', 'robots-service'] as const) {
    await system.restart(name);
  }
}

async function judgeAgency({ monitoring }: Client, sites: ScriptedSite, added: string[]): Promise<void> {
  await waitFor(() => monitoring.count(AGENCY), PATIENCE);
  const listed = new Map<string, string>();
  for await (const { pages } of monitoring.listAll(AGENCY))
    for (const { url, status } of pages) listed.set(url, status);
  printBreaches(
    `none of ${added.length} pages is lost`,
    added.filter((url) => !listed.has(url)),
  );
  printBreaches(
    'none has failed',
    added.filter((url) => listed.get(url) === 'PAGE_STATUS_FAILED'),
  );

  const lastAt = new Map<string, number>();
  const asked = sites.requests.filter(({ path }) => /^\/\d+$/.test(path));
  printBreaches(
    `none of ${asked.length} requests came too soon after its site's last`,
    asked.flatMap(({ host, time }) => {
      const gapMs = time - (lastAt.get(host) ?? -Infinity);
      lastAt.set(host, time);
      return gapMs < PROMISES.monitoring.pageSpacingMs ? `${host} after ${gapMs} ms` : [];
    }),
  );
}
