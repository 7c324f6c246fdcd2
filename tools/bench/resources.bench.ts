// Each service's processor time and peak memory under several loads, from which the chart's resources are sized.
import { readFileSync } from 'node:fs';
import { createClient, type Client } from '@gotalt/client';
import type { CheckKind } from '@gotalt/contracts';
import { SERVICE_NAMES, type ServiceName } from '@gotalt/service-kit/services';
import { startCollector, startSystem, waitFor, type TestSystem } from '@gotalt/testing';
import { page, settingsFor, startSite, type Routes, type ScriptedSite } from '@gotalt/testing/scripted-site';
import sharp from 'sharp';
import { parse } from 'yaml';
import { flatOut } from '../load/drive';
import { usageOf, type Usage } from '../load/process-usage';
import { printTable, printVerdict } from './table';

const IMAGES = 6;
const SAMPLE_MS = 100;
const LIMIT_MS = 600_000;

interface Load {
  name: string;
  count: number;
  /** Each address is on a site of its own, so every check reads a robots.txt. */
  run: (urls: string[]) => Promise<unknown>;
  path?: string;
}

async function makeRoutes(): Promise<Routes> {
  const card =
    '<section class="card"><h2>An oak</h2><p>It has <em>lobed</em> leaves. <a href="#top">Up</a></p></section>';
  const sized = (bytes: number): string => card.repeat(bytes / card.length);
  const images = Array.from({ length: IMAGES }, (_, index) => `<img src="/${index}.jpg" alt="An oak in June">`);
  const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const;
  const grain = await sharp({ create: { width: 400, height: 225, channels: 3, background: '#000', noise } })
    .blur(1)
    .png()
    .toBuffer();
  return {
    '/robots.txt': `User-agent: *\n${Array.from({ length: 100 }, (_, index) => `Disallow: /shop/${index}`).join('\n')}`,
    '/': page(images.join('') + sized(100_000)),
    '/large': page(sized(5_000_000)),
    '*': { headers: { 'content-type': 'image/jpeg' }, body: await sharp(grain).resize(1600).jpeg().toBuffer() },
  };
}

function loadsOn(client: Client, webUrl: string, site: ScriptedSite): Load[] {
  const checks = (kind: CheckKind, width: number) => (urls: string[]) =>
    flatOut(urls.length, width, async (index) => {
      const { status, message } = await client.check({ kind, url: urls[index] ?? '' });
      if (status !== 'CHECK_STATUS_COMPLETED') throw new Error(message);
    });

  async function research(urls: string[]): Promise<void> {
    const { campaign } = await client.research.start({ rows: urls.map((address) => ({ address })) });
    await client.research.wait(campaign.id);
  }

  async function monitor(urls: string[]): Promise<void> {
    const before = site.paths().filter((path) => path === '/').length;
    await client.monitoring.addPages('bench', urls);
    const isDone = (): boolean => site.paths().filter((path) => path === '/').length >= before + urls.length;
    await waitFor(isDone, { timeoutMs: LIMIT_MS, intervalMs: 500 });
  }

  const visit = async (): Promise<unknown> => (await fetch(webUrl)).text();
  return [
    { name: 'headings, 100 KB', count: 500, run: checks('CHECK_KIND_HEADINGS', 128) },
    { name: 'free scans', count: 100, run: checks('CHECK_KIND_FREE_SCAN', 64) },
    { name: 'deep audits', count: 10, run: checks('CHECK_KIND_DEEP_AUDIT', 10) },
    { name: 'free scans, 5 MB', count: 12, run: checks('CHECK_KIND_FREE_SCAN', 12), path: '/large' },
    { name: 'research sites', count: 300, run: research },
    { name: 'monitored pages', count: 300, run: monitor },
    { name: 'visits to the tester', count: 2000, run: (urls) => flatOut(urls.length, 32, visit) },
  ];
}

/** Processor time spent, and the most memory held, while `work` ran. */
async function measure(system: TestSystem, work: () => Promise<unknown>): Promise<Usage[]> {
  const sample = (): Usage[] => SERVICE_NAMES.map((name) => usageOf(system.pids[name]?.[0] ?? 0));
  const samples = [sample()];
  const timer = setInterval(() => samples.push(sample()), SAMPLE_MS);
  await work().finally(() => clearInterval(timer));
  samples.push(sample());
  return SERVICE_NAMES.map((_, index) => {
    const own = samples.flatMap((each) => each[index] ?? []);
    const cpuMs = (own.at(-1)?.cpuMs ?? 0) - (own[0]?.cpuMs ?? 0);
    return { cpuMs, memoryMib: Math.max(...own.map(({ memoryMib }) => memoryMib)) };
  });
}

function memoryLimitMib(name: ServiceName): number {
  const { services } = parse(readFileSync('deploy/helm/gotaltbot/values.yaml', 'utf8')) as {
    services: Record<ServiceName, { resources: { limits: { memory: string } } }>;
  };
  const { memory } = services[name].resources.limits;
  return parseInt(memory) * (memory.endsWith('Gi') ? 1024 : 1);
}

async function main(): Promise<void> {
  const [site, collector] = await Promise.all([makeRoutes().then(startSite), startCollector()]);
  const env = { ...settingsFor(site), ...collector.env, OTEL_BSP_SCHEDULE_DELAY: '' };
  const system = await startSystem({ env });
  const client = createClient(system.env);
  const rows = [{ name: 'idle', count: 1, usage: await measure(system, () => Promise.resolve()) }];
  try {
    for (const { name, count, run, path } of loadsOn(client, system.webUrl ?? '', site)) {
      const urls = Array.from({ length: count }, (_, index) => site.url(path, `site-${rows.length}-${index}.test`));
      rows.push({ name: `${count} ${name}`, count, usage: await measure(system, () => run(urls)) });
    }
  } finally {
    await Promise.all([client.close(), system.stop(), site.stop(), collector.stop()]);
  }

  printTable(
    ['Processor ms for each', ...SERVICE_NAMES],
    rows.slice(1).map(({ name, count, usage }) => [name, ...usage.map(({ cpuMs }) => cpuMs / count)]),
  );
  printTable(
    ['Peak MiB', ...SERVICE_NAMES],
    rows.map(({ name, usage }) => [name, ...usage.map(({ memoryMib }) => Math.round(memoryMib))]),
  );
  for (const [index, name] of SERVICE_NAMES.entries()) {
    const peak = Math.max(...rows.map(({ usage }) => usage[index]?.memoryMib ?? 0));
    printVerdict(`${name} stays under the chart's memory limit`, peak < memoryLimitMib(name));
  }
}

void main();
