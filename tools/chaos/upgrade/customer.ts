import { isDeepStrictEqual } from 'node:util';
import type { Client } from '@gotalt/client';
import type { MonitoredPage } from '@gotalt/contracts';
import { MINUTE_MS } from '@gotalt/crawl-policy';
import { waitFor } from '@gotalt/testing';
import { page, picture, startSite, type ScriptedSite } from '@gotalt/testing/scripted-site';
import { printBreaches, printComparison } from '../verdict';

export const ACCOUNT = 'acme';
export const PATIENCE = { timeoutMs: 3 * MINUTE_MS, intervalMs: 250 };

/** Five faults: a button, two links that look alike, an image with no alt, and one that is missing. */
const TEMPLATE = `<nav><button class="btn btn-primary"></button>
<a href="#"><i class="bi-twitter"></i></a> <a href="#"><i class="bi-youtube"></i></a></nav>
<img src="/assets/oak-BxK3_q9Z.svg"> <img src="/missing.png" alt="An elm in winter">`;
const TEMPLATE_RULES = ['button-name', 'image-alt', 'image-broken', 'link-name', 'link-name'];
const ADDED_FAULT = '<form><input type="email" name="mail"></form>';

const [STEADY, BROKEN_LATER] = ['steady.test', 'broken-later.test'];
const PAGES = [
  [STEADY, '/'],
  [STEADY, '/about'],
  [BROKEN_LATER, '/'],
  ['blocked.test', '/'],
  ['busy.test', '/'],
  ['failing.test', '/'],
] as const;

export function startCustomersSites(): Promise<ScriptedSite> {
  return startSite({
    '*': page(TEMPLATE),
    '/robots.txt': { status: 404 },
    '/missing.png': { status: 404 },
    '/assets/oak-BxK3_q9Z.svg': picture,
    'blocked.test/robots.txt': { body: 'User-agent: *\nDisallow: /\n' },
    'busy.test/': { status: 429, headers: { 'retry-after': '7200' } },
    'failing.test/': { status: 500 },
  });
}

/** An account with a page of every status. It remembers what the release told it, and holds the upgrade to that. */
export class Customer {
  private constructor(
    private readonly sites: ScriptedSite,
    private readonly before: MonitoredPage[],
  ) {}

  static async signUp(sites: ScriptedSite, { monitoring }: Client): Promise<Customer> {
    await monitoring.addPages(
      ACCOUNT,
      PAGES.map(([host, path]) => sites.url(path, host)),
    );
    const list = async (): Promise<MonitoredPage[]> => (await monitoring.list(ACCOUNT)).pages;
    await waitFor(async () => (await list()).every(({ status }) => status !== 'PAGE_STATUS_WAITING'), PATIENCE);
    await monitoring.checkNow(ACCOUNT, { site: 'busy.test' });
    return new Customer(sites, await list());
  }

  async judge(client: Client): Promise<void> {
    await this.#judgeStored(client);
    await this.#judgeFirstChecks(client);
  }

  async #judgeStored({ monitoring }: Client): Promise<void> {
    const { pages } = await waitFor(() => monitoring.list(ACCOUNT), PATIENCE);
    printBreaches(
      `each of ${this.before.length} pages has the status, counts and times that it had`,
      this.before.flatMap((old, at) =>
        Object.entries(old)
          .filter(
            ([field, value]) =>
              value !== undefined && !isDeepStrictEqual(value, pages[at]?.[field as keyof MonitoredPage]),
          )
          .map(([field]) => `${old.url} ${field}`),
      ),
    );
    const { accepted } = await monitoring.checkNow(ACCOUNT, { site: 'busy.test' });
    printBreaches("the day's extra check is still used up", accepted ? ['It was given again.'] : []);
  }

  async #judgeFirstChecks({ monitoring }: Client): Promise<void> {
    const issues = async (): Promise<string[]> =>
      (await monitoring.siteReport(ACCOUNT, STEADY)).issues
        .map(({ rule, id, pageCount, firstSeenAt = '' }) => `${rule} on ${pageCount} pages: ${id} since ${firstSeenAt}`)
        .sort();
    const stored = await issues();
    printComparison(
      "the template's faults are issues, each on both pages",
      stored.map((issue) => issue.split(':')[0]),
      TEMPLATE_RULES.map((rule) => `${rule} on 2 pages`),
    );

    const since = new Date();
    this.sites.routes[`${BROKEN_LATER}/`] = page(TEMPLATE + ADDED_FAULT);
    for (const site of [STEADY, BROKEN_LATER]) await monitoring.checkNow(ACCOUNT, { site });
    const checked = async (): Promise<MonitoredPage[]> =>
      (await monitoring.list(ACCOUNT)).pages.filter(({ reportAt = '' }) => new Date(reportAt) > since);
    await waitFor(async () => (await checked()).length === 3, PATIENCE);

    const { newIssues, fixedIssues, newlyDetectedIssues } = await monitoring.changes(ACCOUNT, { since: new Date(0) });
    printComparison(
      'the first checks report the one fault that was added, and no other change',
      [newIssues, fixedIssues, newlyDetectedIssues].map((list) => list.map(({ site }) => site)),
      [[BROKEN_LATER], [], []],
    );
    printComparison(
      "the pages' own reports agree",
      (await checked()).map(({ newFindings, fixedFindings }) => `${newFindings} new, ${fixedFindings} fixed`),
      ['1 new, 0 fixed', '0 new, 0 fixed', '0 new, 0 fixed'],
    );
    printComparison('the issues keep their ids and times', await issues(), stored);
  }
}
