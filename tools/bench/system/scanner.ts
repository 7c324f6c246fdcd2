import { createClient, type Client } from '@gotalt/client';
import type { MemberName } from '@gotalt/local-servers';
import { startSystem, type TestSystem } from '@gotalt/testing';
import { settingsFor, type ScriptedSite } from '@gotalt/testing/scripted-site';
import { elapsedMs, flatOut } from '../../load/drive';
import { usageOf } from '../../load/process-usage';
import { thisBuild, type Build } from '../../release-build';
import { sum } from '../measure';

const SITES = 50;
const SCANS_A_ROUND = 250;
const SCANS_AT_ONCE = 32;

export interface Round {
  /** Of every page that was read, the scans' extra pages included. */
  urls: string[];
  pagesASecond: number;
  cpuMsAPage: Map<MemberName, number>;
}

/** The whole system, sent free scans through NATS. */
export class Scanner {
  static #rounds = 0;

  private constructor(
    private readonly sites: ScriptedSite,
    private readonly system: TestSystem,
    private readonly client: Client,
  ) {}

  static async start(
    sites: ScriptedSite,
    env: Record<string, string> = {},
    build: Build = thisBuild,
  ): Promise<Scanner> {
    const system = await startSystem({ bundleOf: build, env: { ...settingsFor(sites), ...env } });
    return new Scanner(sites, system, createClient(system.env));
  }

  /** Each round has new sites, so that it pays for their robots.txt. */
  async round(): Promise<Round> {
    const round = Scanner.#rounds++;
    const before = this.#cpuMs();
    const urls: string[] = [];
    const wallMs = await elapsedMs(() =>
      flatOut(SCANS_A_ROUND, SCANS_AT_ONCE, async (index) => {
        const url = this.sites.url(`/page-${index}/`, `site-${index % SITES}-round-${round}.test`);
        const { pages, message } = await this.client.check({ kind: 'CHECK_KIND_FREE_SCAN', url });
        if (message) throw new Error(`The scan of ${url} failed: ${message}`);
        urls.push(...pages.filter(({ status }) => status === 'CHECK_STATUS_COMPLETED').map((page) => page.url));
      }),
    );
    const used = [...this.#cpuMs()].map(([name, ms]) => [name, (ms - (before.get(name) ?? 0)) / urls.length] as const);
    return { urls, pagesASecond: (1000 * urls.length) / wallMs, cpuMsAPage: new Map(used) };
  }

  /** From publishing to the result, for checks of one page each with nothing else running. */
  idleLatenciesMs(count: number): Promise<number[]> {
    return flatOut(count, 1, (index) => {
      const url = this.sites.url('/', `idle-${index}.test`);
      return elapsedMs(() => this.client.check({ kind: 'CHECK_KIND_HEADINGS', url }));
    });
  }

  async stop(): Promise<void> {
    await this.client.close();
    await this.system.stop();
  }

  #cpuMs(): Map<MemberName, number> {
    return new Map(
      Object.entries(this.system.pids).map(([name, pids]) => [
        name as MemberName,
        sum(pids.map((pid) => usageOf(pid).cpuMs)),
      ]),
    );
  }
}
