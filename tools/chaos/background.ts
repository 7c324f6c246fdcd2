import { isOurFault, type MonitoredPage, type ResearchSite } from '@gotalt/contracts';
import { MINUTE_MS, PROMISES } from '@gotalt/crawl-policy';
import { waitFor } from '@gotalt/testing';
import type { SeenRequest } from '@gotalt/testing/scripted-site';
import type { Stage } from './stage';
import { printBreaches } from './verdict';
import { characterOf, type Character } from './world';

const ACCOUNT = 'chaos';
const PATIENCE = { timeoutMs: 2 * MINUTE_MS, intervalMs: 500 };
const MONITORED: Character[] = ['open', 'open', 'open', 'named', 'closed', 'busy'];
const PAGES_A_SITE = 3;
const SITES_A_CAMPAIGN = 60;
/** About the longest that a check takes here. */
const CHECK_MS = 3000;

/** What must become of a monitored page, and of a site in a campaign. */
const RIGHT: Record<Character, { status: MonitoredPage['status']; reason: string }> = {
  open: { status: 'PAGE_STATUS_CHECKED', reason: '' },
  named: { status: 'PAGE_STATUS_CHECKED', reason: '' },
  closed: { status: 'PAGE_STATUS_BLOCKED', reason: 'robots-disallowed' },
  busy: { status: 'PAGE_STATUS_PAUSED', reason: 'throttled' },
};

/** Monitoring and research: the work that GotAltBot does on its own. */
export class Background {
  readonly #monitored: string[] = [];
  readonly #campaigns: string[] = [];
  readonly #outagesAt: number[] = [];

  constructor(private readonly stage: Stage) {}

  /** Enough new work to last through the next fault. */
  async addWork(): Promise<void> {
    const { world, client } = this.stage;
    const batch = this.#campaigns.length;
    const pages = MONITORED.flatMap((character, site) =>
      Array.from({ length: PAGES_A_SITE }, (_, index) =>
        world.url(`/monitored/${index}`, `${character}-m${batch}-${site}.test`),
      ),
    );
    await waitFor(() => client.monitoring.addPages(ACCOUNT, pages), PATIENCE);
    this.#monitored.push(...pages);

    const rows = Array.from({ length: SITES_A_CAMPAIGN }, (_, site) => ({
      address: world.url('/researched', `${MONITORED[site % MONITORED.length] ?? ''}-r${batch}-${site}.test`),
    }));
    this.#campaigns.push((await waitFor(() => client.research.start({ rows }), PATIENCE)).campaign.id);
  }

  /** Our way out fails now. A research check that this cuts short uses up nothing, so its site is asked again. */
  noteOutage(): void {
    this.#outagesAt.push(Date.now());
  }

  /** A check whose outcome was lost holds its site for five minutes, so only with that much patience must all end. */
  async judge({ waitsForHolds }: { waitsForHolds: boolean }): Promise<void> {
    const unfinished = async (): Promise<string[]> => [
      ...(await this.#pages()).filter(({ status }) => status === 'PAGE_STATUS_WAITING').map(({ url }) => url),
      ...(await this.#sites()).filter(({ endedAt }) => !endedAt).map(({ site }) => site),
    ];
    const timeoutMs = waitsForHolds ? 12 * MINUTE_MS : MINUTE_MS / 3;
    await waitFor(async () => (await unfinished()).length === 0, { timeoutMs, intervalMs: 2000 }).catch(
      () => undefined,
    );
    if (waitsForHolds) printBreaches('monitoring and the campaigns finished with no help', await unfinished());
    await this.#judgeMonitoring();
    await this.#judgeResearch();
  }

  async #judgeMonitoring(): Promise<void> {
    const pages = await waitFor(() => this.#pages(), PATIENCE);
    const listed = new Set(pages.map(({ url }) => url));
    printBreaches(
      `none of ${this.#monitored.length} monitored pages is lost`,
      this.#monitored.filter((url) => !listed.has(url)),
    );

    const ended = pages.filter(({ status }) => status !== 'PAGE_STATUS_WAITING');
    printBreaches(
      `each of ${ended.length} monitored pages that have a status has the right one`,
      ended
        .filter(({ site, status }) => status !== RIGHT[characterOf(site)].status)
        .map(({ url, status, reason }) => `${url} ${status} ${reason}`),
    );

    const { pageSpacingMs, firstPauseMs } = PROMISES.monitoring;
    const gaps = this.#gaps(({ path }) => /^\/monitored\/\d+$/.test(path));
    printBreaches(
      'no site saw a monitoring request too soon, or during its pause',
      gaps
        .filter(({ host, ms }) => ms < (characterOf(host) === 'busy' ? firstPauseMs : pageSpacingMs))
        .map(({ host, ms }) => `${host} after ${ms} ms`),
    );
  }

  async #judgeResearch(): Promise<void> {
    const ended = (await waitFor(() => this.#sites(), PATIENCE)).filter(({ endedAt }) => endedAt);
    const judged = ended.filter(({ reason }) => !isOurFault(reason));
    printBreaches(
      `each of ${judged.length} researched sites has the right outcome; ${ended.length - judged.length} more are marked as our fault`,
      judged
        .filter(({ site, reason }) => reason !== RIGHT[characterOf(site)].reason)
        .map(({ site, reason }) => `${site} ${reason}`),
    );
    printBreaches(
      'no researched site was asked twice, unless our outage began during its check',
      this.#gaps(({ path }) => path === '/researched')
        .filter(({ since }) => !this.#outagesAt.some((at) => Math.abs(at - since) < CHECK_MS))
        .map(({ host }) => host),
    );
  }

  /** For each request of some sort, the time since its site's last one. */
  #gaps(isOfSort: (request: SeenRequest) => boolean): { host: string; since: number; ms: number }[] {
    const last = new Map<string, number>();
    return this.stage.world.requests.filter(isOfSort).flatMap(({ host, time }) => {
      const before = last.get(host);
      last.set(host, time);
      return before === undefined ? [] : { host, since: before, ms: time - before };
    });
  }

  async #pages(): Promise<MonitoredPage[]> {
    const pages: MonitoredPage[] = [];
    for await (const part of this.stage.client.monitoring.listAll(ACCOUNT)) pages.push(...part.pages);
    return pages;
  }

  async #sites(): Promise<ResearchSite[]> {
    const sites: ResearchSite[] = [];
    for (const id of this.#campaigns) for await (const site of this.stage.client.research.sites(id)) sites.push(site);
    return sites;
  }
}
