import { createClient, type CheckResult, type Client } from '@gotalt/client';
import { SERVICE_NAMES } from '@gotalt/service-kit/services';
import { startSystem, type TestSystem } from '@gotalt/testing';
import { startDnsServer } from '@gotalt/testing/dns-server';
import { settingsFor, type ScriptedSite } from '@gotalt/testing/scripted-site';
import { printTable, printVerdict } from '../bench/table';
import { atRate, elapsedMs, flatOut, percentile } from '../load/drive';
import { usageOf } from '../load/process-usage';
import { startRoughWeb } from './rough-web';
import { printBreaches } from './verdict';

const HEALTHY_SITES = 2000;
const CAPACITY_SCANS = 600;
const SAMPLE_MS = 250;
const MB_A_MIB = 2 ** 20 / 1e6;

/** Every service once, sent as many free scans as a scenario likes. Its times mean most on a quiet machine. */
export class Crowd {
  /** Of each service, from the start until now. */
  readonly memoryMb = new Map(SERVICE_NAMES.map((name) => [name, [] as number[]]));
  #scans = 0;

  private constructor(
    readonly web: ScriptedSite,
    readonly system: TestSystem,
    readonly client: Client,
  ) {}

  static async gather(env: Record<string, string>, scenario: (crowd: Crowd) => Promise<void>): Promise<void> {
    const web = await startRoughWeb();
    const dns = await startDnsServer((name) => (name.startsWith('slow-dns') ? undefined : ['127.0.0.1']));
    const system = await startSystem({ env: { ...settingsFor(web), ...dns.env, ...env } });
    const crowd = new Crowd(web, system, createClient(system.env));
    const sampler = setInterval(() => {
      for (const [name, samples] of crowd.memoryMb)
        samples.push(...(system.pids[name] ?? []).map((pid) => usageOf(pid).memoryMib * MB_A_MIB));
    }, SAMPLE_MS);
    try {
      await scenario(crowd);
    } finally {
      clearInterval(sampler);
      await Promise.all([crowd.client.close(), system.stop(), dns.stop(), web.stop()]);
    }
  }

  healthyAddress(): string {
    return this.web.url(`/${this.#scans}/`, `healthy-${this.#scans++ % HEALTHY_SITES}.test`);
  }

  /** How many scans a second the system can serve, once warm. */
  async capacity(): Promise<number> {
    const rush = (): Promise<number> => elapsedMs(() => flatOut(CAPACITY_SCANS, 32, () => this.#scan()));
    await rush();
    const perSecond = (1000 * CAPACITY_SCANS) / (await rush());
    console.log(`The system serves ${perSecond.toFixed(0)} free scans a second, of three pages each.`);
    return perSecond;
  }

  /** The p99 of scans of healthy sites, all of which must succeed. */
  async p99Ms(perSecond: number, seconds: number): Promise<number> {
    const times = await atRate(Math.round(perSecond * seconds), perSecond, () => elapsedMs(() => this.#scan()));
    return percentile(times, 99);
  }

  judgeLatency(calmMs: number, troubledMs: number): void {
    printVerdict(
      `p99 within three times the calm one (${troubledMs.toFixed(0)} ms against ${calmMs.toFixed(0)} ms)`,
      troubledMs <= 3 * calmMs,
    );
  }

  judgeMemory(): void {
    const peaks = [...this.memoryMb].map(([name, samples]) => [name, Math.max(...samples)] as const);
    printTable(['Service', 'Peak MB'], peaks);
    printBreaches(
      'no service passes 512 MB, nor image-checker 1 GB',
      peaks.filter(([name, mb]) => mb > (name === 'image-checker' ? 1000 : 512)).map(([name]) => name),
    );
  }

  async #scan(): Promise<void> {
    const result = await this.client.check({ kind: 'CHECK_KIND_FREE_SCAN', url: this.healthyAddress() });
    if (!isWholeScan(result))
      throw new Error(
        `A scan of a healthy site fell short: ${JSON.stringify(result.pages.map(({ message }) => message))}`,
      );
  }
}

export function isWholeScan({ pages }: CheckResult): boolean {
  return pages.filter(({ status }) => status === 'CHECK_STATUS_COMPLETED').length === 3;
}
