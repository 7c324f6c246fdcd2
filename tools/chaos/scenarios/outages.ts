import { setTimeout as delay } from 'node:timers/promises';
import { isOurFault, type NetworkOutage } from '@gotalt/contracts';
import { MINUTE_MS } from '@gotalt/crawl-policy';
import { runCli, waitFor } from '@gotalt/testing';
import { printVerdict } from '../../bench/table';
import { Background } from '../background';
import { startNetwork, type Manner, type Network } from '../network';
import type { Plan } from '../plan';
import { onStage, type Stage } from '../stage';
import { printBreaches } from '../verdict';
import { isForbidden, startWorld } from '../world';

type Part = keyof Network['broken'];

const HELD = 'open-held.test';
const PATIENCE = { timeoutMs: MINUTE_MS, intervalMs: 500 };

/** Past the deadlines of monitoring's and research's requests. */
const LONG_OUTAGE_MS = 5.5 * MINUTE_MS;

export function resolver(plan: Plan): Promise<void> {
  return outages('resolver', plan);
}

export function egress(plan: Plan): Promise<void> {
  return outages('egress', plan);
}

/** One part of our way out fails amid monitoring and research: first with errors, and then in silence. */
async function outages(part: Part, { short }: Plan): Promise<void> {
  const network = await startNetwork(await startWorld());
  await onStage(async (stage) => {
    const { world, system, client } = stage;
    const background = new Background(stage);
    const held = await runCli(['site', 'hold', HELD, '--note', 'Its owner asked'], { env: system.env });
    if (held.code !== 0) throw new Error(held.stderr);
    await client.monitoring.addPages('held', [world.url('/', HELD)]);

    for (const manner of ['refuses', 'is silent'] satisfies Manner[]) {
      console.log(`The ${part} ${manner}`);
      await background.addWork();
      network.broken[part] = manner;
      background.noteOutage();
      await background.addWork();
      const closed = `closed-${manner.replace(' ', '-')}.test`;
      await judgeOutage(stage, `${part}-outage`, closed);
      await system.restart('page-checker');
      if (!short && manner === 'is silent') await delay(LONG_OUTAGE_MS);
      network.broken[part] = undefined;
      await judgeRecovery(stage, closed);
    }

    await background.judge({ waitsForHolds: true });
    printBreaches('no researched site was used up by our fault', await ourFailures(stage));
    printBreaches(
      `none of the ${world.requests.length} requests that the sites saw was forbidden, or to the site on hold`,
      world.requests.filter((seen) => isForbidden(seen) || seen.host === HELD).map(({ host, path }) => host + path),
    );
  }, network);
}

async function judgeOutage(stage: Stage, cause: NetworkOutage, closedSite: string): Promise<void> {
  const { system } = stage;
  const [visitor, held] = await Promise.all([visit(stage, closedSite), visit(stage, HELD)]);
  printVerdict(`a visitor is told that the fault is ours (${visitor})`, visitor === `interrupted ${cause}`);
  printVerdict('the hold stands', held === 'operator-hold');

  const { code, stdout } = await runCli(['status'], { env: system.env });
  printVerdict('status says so', code === 4 && stdout.includes(cause));
  const logged = system.logs('fetch-gateway').filter((entry) => JSON.stringify(entry).includes(cause));
  printVerdict(`the log says so, in ${logged.length} lines`, logged.length > 0);
  const metrics = await (await fetch(`${system.adminUrl('fetch-gateway')}/metrics`)).text();
  printVerdict('the metric says so', new RegExp(`^gotalt_network_outage\\{.*"${cause}".*\\} 1$`, 'm').test(metrics));
}

async function judgeRecovery(stage: Stage, closedSite: string): Promise<void> {
  const visitor = await visit(stage, closedSite);
  printVerdict(`the visitor's next check meets the rule that names us (${visitor})`, visitor === 'robots-disallowed');
  await waitFor(async () => (await runCli(['status'], { env: stage.system.env })).code === 0, PATIENCE);
}

async function visit({ client, world }: Stage, site: string): Promise<string> {
  const { reason, cause } = await client.check({ kind: 'CHECK_KIND_HEADINGS', url: world.url('/', site) });
  return `${reason} ${cause}`.trim();
}

async function ourFailures({ client }: Stage): Promise<string[]> {
  const found: string[] = [];
  for await (const { id } of client.research.list()) {
    for await (const { site, reason } of client.research.sites(id)) if (isOurFault(reason)) found.push(site);
  }
  return found;
}
