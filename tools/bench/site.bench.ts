// A site of 100,000 pages beside one of 100, each with a year of history in a Redis of its own.
import { createClient } from '@gotalt/client';
import { DAY_MS, SECOND_MS } from '@gotalt/crawl-policy';
import { startSystem } from '@gotalt/testing';
import { median } from './measure';
import { MonitoredSite, WATCH } from './site/monitored-site';
import { printTable, printVerdict } from './table';

const ROUNDS = 5;
const CHECKS_PER_ROUND = 1000;

async function wallMs(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** The sites take turns, so that load falls on them alike. The first round warms up. */
async function compareChecks(sites: MonitoredSite[]): Promise<number[]> {
  const costs = sites.map((): number[] => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [at, site] of sites.entries()) costs[at]?.push(await site.checkCpuMs(CHECKS_PER_ROUND));
  }
  return costs.map((each) => median(each.slice(1)));
}

/** Through the typed client and the built scheduler. Each is the slowest of its calls, the first included. */
async function callAsCustomer(site: MonitoredSite): Promise<void> {
  const system = await startSystem({ services: ['scheduler'], env: { GOTALT_REDIS_URL: site.redisUrl } });
  const client = createClient(system.env);
  const { monitoring } = client;
  const { account, site: name } = WATCH;
  async function slowestMs(call: () => Promise<unknown>): Promise<number> {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) times.push(await wallMs(call));
    return Math.max(...times);
  }
  try {
    const since = new Date(Date.now() - 7 * DAY_MS);
    const reportMs = await slowestMs(() => monitoring.siteReport(account, name));
    const changesMs = await slowestMs(() => monitoring.changes(account, { site: name, since }));
    const { newIssues, fixedIssues } = await monitoring.changes(account, { site: name, since });
    const [top] = (await monitoring.listIssues(account, name)).issues;
    const changes = newIssues.length + fixedIssues.length;
    let records = 0;
    printTable(
      ['Call', 'ms'],
      [
        ["The report: its summary, top issues and week's changes", reportMs],
        [`The week's ${changes} changes`, changesMs],
        ["The year's changes", await wallMs(() => monitoring.changes(account, { site: name, since: new Date(0) }))],
        [
          `Dismiss an issue of ${top?.pageCount ?? 0} pages`,
          await wallMs(() => monitoring.dismiss(account, name, top?.id ?? '', { note: 'Known' })),
        ],
        ['The extra check', await wallMs(() => monitoring.checkNow(account, { site: name }))],
        [
          'Export',
          await wallMs(async () => {
            for await (const record of monitoring.exportRecords()) if (record.page) records++;
          }),
        ],
        [`Remove the account's ${records} pages`, await wallMs(() => monitoring.removeAccount(account))],
      ],
    );
    printVerdict("the report's first page takes under a second", reportMs < SECOND_MS);
    printVerdict("a week's changes take under a second", changes > 0 && changesMs < SECOND_MS);
  } finally {
    await Promise.all([client.close(), system.stop()]);
  }
}

async function main(): Promise<void> {
  const [small, large] = await Promise.all([MonitoredSite.start(100), MonitoredSite.start(100_000)]);
  const sites = [small, large];
  try {
    const rows = [];
    for (const site of sites) {
      await site.firstWeek();
      const firstBytes = await site.bytesPerPage();
      await site.restOfTheYear();
      rows.push([site.pages, firstBytes, await site.bytesPerPage()]);
    }
    const costs = await compareChecks(sites);
    printTable(
      ['Pages', 'Redis bytes a page after a week', 'After a year', 'CPU µs a check'],
      rows.map((row, at) => [...row, (costs[at] ?? NaN) * 1000]),
    );
    await callAsCustomer(large);

    const [smallMs = NaN, largeMs = NaN] = costs;
    const longestMs = await large.longestCommandMs();
    printVerdict('a check costs at most 1.5 times what it does on a site of 100 pages', largeMs <= 1.5 * smallMs);
    printVerdict(`no command blocks Redis for more than 50 ms (the longest took ${longestMs} ms)`, longestMs <= 50);
  } finally {
    await Promise.all(sites.map((site) => site.stop()));
  }
}

void main();
