import { randomUUID } from 'node:crypto';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient, type Client } from '@gotalt/client';
import { serversFolder } from '@gotalt/local-servers';
import { runCli, startCli, waitFor } from '@gotalt/testing';
import { settingsFor, type ScriptedSite } from '@gotalt/testing/scripted-site';
import { buildRelease, FIRST_RELEASE, thisBuild, type Build } from '../../release-build';
import { Customer, PATIENCE, startCustomersSites } from '../upgrade/customer';
import { printComparison } from '../verdict';

interface Up {
  client: Client;
  /** The standard output of a command that must succeed. */
  cli: (...args: string[]) => Promise<string>;
}

/** The first release's `up` writes a data folder and an export, and this one's opens each. */
export async function upgradeStored(): Promise<void> {
  const release = buildRelease(FIRST_RELEASE);
  const [sites, folder] = await Promise.all([startCustomersSites(), mkdtemp(join(tmpdir(), 'gotalt-upgrade-'))]);
  const [data, exported, list] = [join(folder, 'data'), join(folder, 'export.jsonl'), join(folder, 'list.txt')];
  try {
    await writeFile(list, sites.url('/', 'researched.test'));
    const old = await whileUp(release, sites, data, async (up) => {
      const customer = await Customer.signUp(sites, up.client);
      await up.cli('monitor', 'export', exported);
      await up.cli('site', 'hold', 'held.test', '--note', 'Asked');
      await up.cli('research', 'run', list);
      await up.client.check({ requestId: 'stored', kind: 'CHECK_KIND_HEADINGS', url: sites.url('/', 'visited.test') });
      return { customer, rest: await theRest(up) };
    });

    console.log('The data folder');
    await whileUp(thisBuild, sites, data, async (up) => {
      printComparison(
        'holds, campaigns, results, events and the request record are whole',
        await theRest(up),
        old.rest,
      );
      await old.customer.judge(up.client);
    });

    console.log('The export');
    await whileUp(thisBuild, sites, join(folder, 'empty'), async (up) => {
      await up.cli('monitor', 'import', exported);
      await old.customer.judge(up.client);
    });
  } finally {
    await Promise.all([sites.stop(), rm(folder, { recursive: true, force: true })]);
  }
}

/** One of each thing that is stored beside monitoring's pages. It throws if one is missing. */
async function theRest({ client, cli }: Up): Promise<unknown> {
  const signal = AbortSignal.timeout(PATIENCE.timeoutMs);
  const requests = async (): Promise<unknown[]> =>
    (JSON.parse(await cli('requests', 'steady.test', '--json')) as { requests: unknown[] }).requests;
  async function firstCampaign(): Promise<unknown> {
    for await (const campaign of client.research.list()) return campaign;
    return undefined;
  }
  const events: unknown[] = [];
  // It ends when the client is closed.
  void client.consumeEvents({ name: randomUUID() }, (event) => void events.push(event));

  return {
    hold: await waitFor(async () => (await client.holds())[0], PATIENCE),
    campaign: await waitFor(firstCampaign, PATIENCE),
    result: await client.waitForResult('stored', { signal }),
    request: await waitFor(async () => (await requests())[0], PATIENCE),
    event: await waitFor(() => events[0], PATIENCE),
  };
}

async function whileUp<T>(build: Build, sites: ScriptedSite, data: string, use: (up: Up) => Promise<T>): Promise<T> {
  const main = build('cli');
  const settings = { ...settingsFor(sites), GOTALT_SERVERS_DIR: serversFolder() };
  const { child, output, result } = startCli(['up', '--data', data, '--json'], { main, env: settings });
  try {
    const { env } = await waitFor(() => JSON.parse(output.stdout) as { env: Record<string, string> }, PATIENCE);
    const client = createClient(env);
    async function cli(...args: string[]): Promise<string> {
      const { code, stdout, stderr } = await runCli(args, { main, env });
      if (code !== 0) throw new Error(`gotaltbot ${args.join(' ')} failed: ${stderr}`);
      return stdout;
    }
    return await use({ client, cli }).finally(() => client.close());
  } finally {
    child.kill('SIGTERM');
    await result;
  }
}
