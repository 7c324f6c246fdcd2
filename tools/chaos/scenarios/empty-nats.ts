import type { ServerResponse } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import { MINUTE_MS } from '@gotalt/crawl-policy';
import { runCli, waitFor } from '@gotalt/testing';
import { page, send } from '@gotalt/testing/scripted-site';
import { Background } from '../background';
import type { Plan } from '../plan';
import { onStage, type Stage } from '../stage';
import { judgeSystem } from '../under-load';
import { printBreaches } from '../verdict';
import { visit } from '../visitors';

/** A worker's default concurrency. */
const CHECKS_A_WORKER = 128;
const HELD = 'open-held.test';
const RELEASED = 'open-released.test';
const PROBE_GAP_MS = 200;
const PATIENCE = { timeoutMs: 2 * MINUTE_MS, intervalMs: 250 };

/** Every NATS node loses its data while each worker is full, a site is held and research is paused. One gateway dies too. */
export function emptyNats(plan: Plan): Promise<void> {
  return onStage(async (stage) => {
    const { world, client } = stage;
    await site(stage, 'hold', HELD, '--note', 'Asked');
    await site(stage, 'hold', RELEASED, '--note', 'Asked');
    await site(stage, 'release', RELEASED);
    await waitFor(() => client.pause('research', { note: 'Paused' }), PATIENCE);
    const background = new Background(stage);
    await background.addWork();

    const probing = new AbortController();
    const probes = askForHeldSite(stage, probing.signal);
    const answerAll = await fillWorkers(stage);
    await loseNats(stage, answerAll);
    await background.addWork();
    await visit(stage, plan, plan.short ? { checks: 60, overMs: 5000 } : { checks: 600, overMs: MINUTE_MS });
    probing.abort();

    printBreaches(`the held site saw none of ${await probes} checks`, world.paths(HELD));
    printBreaches(
      'research sent nothing while it was paused',
      world.paths().filter((path) => path === '/researched'),
    );
    const holds = (await waitFor(() => client.holds(), PATIENCE)).map((hold) => hold.site).join(', ');
    printBreaches('the hold is still listed, and the release stands', holds === HELD ? [] : [`On hold: ${holds}`]);
    await waitFor(() => client.resume('research'), PATIENCE);
    await background.judge({ waitsForHolds: !plan.short });
    await judgeSystem(stage);
  });
}

async function site({ system }: Stage, ...args: string[]): Promise<void> {
  await waitFor(async () => (await runCli(['site', ...args], { env: system.env })).code === 0, PATIENCE);
}

/** Returns how many of its checks were accepted. */
async function askForHeldSite({ client, world }: Stage, signal: AbortSignal): Promise<number> {
  const asked: Promise<string>[] = [];
  while (await delay(PROBE_GAP_MS, true, { signal }).catch(() => false)) {
    const submitted = client.submit({ kind: 'CHECK_KIND_HEADINGS', url: world.url('/', HELD) });
    asked.push(submitted.catch(() => ''));
  }
  return (await Promise.all(asked)).filter(Boolean).length;
}

/** Gives every worker all the checks that it takes, of pages that answer once the returned function is called. */
async function fillWorkers({ client, world, victims }: Stage): Promise<() => void> {
  const waiting: ServerResponse[] = [];
  const answer = (response: ServerResponse): void =>
    send(response, { headers: { 'content-type': 'text/html' }, body: page() });
  world.routes['/slow'] = (response) => void waiting.push(response);
  const checks = CHECKS_A_WORKER * victims.filter(({ name }) => name === 'page-checker').length;
  await Promise.all(
    Array.from({ length: checks }, (_, index) => {
      const url = world.url('/slow', `open-slow-${index}.test`);
      return waitFor(() => client.submit({ requestId: `slow-${index}`, kind: 'CHECK_KIND_HEADINGS', url }), PATIENCE);
    }),
  );
  await waitFor(() => waiting.length >= checks, PATIENCE);
  console.log(`${checks} checks are in flight`);
  return () => {
    world.routes['/slow'] = answer;
    waiting.forEach(answer);
  };
}

async function loseNats({ nodes, system }: Stage, meanwhile: () => void): Promise<void> {
  await Promise.all([...nodes.map((node) => node.wipe()), system.kill('fetch-gateway', 1)]);
  meanwhile();
  await Promise.all([...nodes.map((node) => node.restart()), system.restart('fetch-gateway', 1)]);
  console.log('NATS is back, empty');
}
