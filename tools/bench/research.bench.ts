// The research crawler's peak memory over a campaign of 2,000 loopback sites and one of 20,000, each in a fresh system.
// It reads /proc, so it needs Linux. Run `npm run build` first.
import { readFile } from 'node:fs/promises';
import { runCli, startSystem } from '@gotalt/testing';
import { page, settingsFor, startSite } from '@gotalt/testing/scripted-site';
import { printTable, printVerdict } from './table';

const MAX_GROWTH = 1.5;

async function peakMebibytes(pid: number | undefined): Promise<number> {
  const status = await readFile(`/proc/${pid ?? 0}/status`, 'utf8');
  return Number(/^VmHWM:\s+(\d+) kB/m.exec(status)?.[1]) / 1024;
}

async function measure(sites: number): Promise<{ sites: number; peak: number; rate: number }> {
  const site = await startSite({ '/': page('<img src="/oak.jpg"><a href="/more"></a>') });
  const system = await startSystem({
    services: ['robots-service', 'fetch-gateway', 'page-checker', 'research-crawler'],
    env: settingsFor(site),
  });
  try {
    const input = Array.from({ length: sites }, (_, index) => site.url('/', `site${index}.test`)).join('\n');
    const began = performance.now();
    const { code, stderr } = await runCli(['research', 'run', '-', '--json'], { env: system.env, input });
    const seconds = (performance.now() - began) / 1000;
    const asked = site.paths().filter((path) => path === '/').length;
    if (code !== 0 || asked !== sites) throw new Error(`${asked} page requests for ${sites} sites. ${stderr}`);

    return { sites, peak: await peakMebibytes(system.pids['research-crawler']?.[0]), rate: sites / seconds };
  } finally {
    await Promise.all([system.stop(), site.stop()]);
  }
}

async function main(): Promise<void> {
  const small = await measure(2000);
  const large = await measure(20_000);
  printTable(
    ['Sites', 'Peak resident MiB', 'Sites a second'],
    [small, large].map(({ sites, peak, rate }) => [sites, peak, rate]),
  );
  const growth = large.peak / small.peak;
  printVerdict(`memory grows ${MAX_GROWTH} times at most (${growth.toFixed(2)})`, growth <= MAX_GROWTH);
}

void main();
