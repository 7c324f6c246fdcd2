// Free scans of real pages through the whole system, beside Crawlee on the very same addresses.
import { SERVICE_NAMES } from '@gotalt/service-kit/services';
import { startCollector } from '@gotalt/testing';
import { percentile } from '../load/drive';
import { buildRelease, FIRST_RELEASE } from '../release-build';
import { startProcess } from './ask-process';
import { median, sum } from './measure';
import type { Crawl } from './system/crawlee-process';
import { startRealSites } from './system/real-sites';
import { Scanner, type Round } from './system/scanner';
import { printTable, printVerdict } from './table';

const WARM_UPS = 3;
const ROUNDS = 3;
/** axe-core takes seconds a page, so it gets an even sample of each round's pages. */
const AXE_SAMPLE = 12;

const ours = ({ cpuMsAPage }: Round): number => sum(SERVICE_NAMES.map((name) => cpuMsAPage.get(name) ?? 0));

function sample<T>(items: T[], count: number): T[] {
  return items.filter((_, index) => index % Math.ceil(items.length / count) === 0);
}

async function main(): Promise<void> {
  const startCrawlee = () => startProcess<Crawl, number>('tools/bench/system/crawlee-process.ts');
  // Two processes, so that what jsdom leaves in the heap is not charged to extracting.
  const [sites, collector, crawlee, crawleeWithAxe] = await Promise.all([
    startRealSites(),
    startCollector(),
    startCrawlee(),
    startCrawlee(),
  ]);
  const untraced = await Scanner.start(sites);
  const traced = await Scanner.start(sites, { ...collector.env, OTEL_BSP_SCHEDULE_DELAY: '' });
  const release = await Scanner.start(sites, {}, buildRelease(FIRST_RELEASE));
  const turns = [];
  let latencies;
  try {
    for (let turn = 0; turn < WARM_UPS + ROUNDS; turn++) {
      const round = await untraced.round();
      turns.push({
        round,
        release: ours(await release.round()),
        traced: ours(await traced.round()),
        extracting: await crawlee.ask({ urls: [...new Set(round.urls)], withAxe: false }),
        auditing:
          turn < WARM_UPS - 1 ? NaN : await crawleeWithAxe.ask({ urls: sample(round.urls, AXE_SAMPLE), withAxe: true }),
      });
    }
    latencies = await untraced.idleLatenciesMs(200);
  } finally {
    crawlee.stop();
    crawleeWithAxe.stop();
    await Promise.all([untraced, traced, release, collector, sites].map((each) => each.stop()));
  }

  const measured = turns.slice(WARM_UPS);
  const typical = (figure: (turn: (typeof measured)[number]) => number): number => median(measured.map(figure));
  const total = typical(({ round }) => ours(round));
  const extracting = typical((turn) => turn.extracting);
  const auditing = typical((turn) => turn.auditing);
  printTable(
    ['Work', 'CPU ms a page'],
    [
      ['GotAltBot, all services', total],
      ['GotAltBot, tracing every check', typical((turn) => turn.traced)],
      [`GotAltBot at ${FIRST_RELEASE}`, typical((turn) => turn.release)],
      ['Crawlee, extracting only', extracting],
      ['Crawlee with axe-core on jsdom', auditing],
    ],
  );
  printTable(
    ['Process', 'CPU ms a page'],
    [...SERVICE_NAMES, 'nats' as const, 'redis' as const].map((name) => [
      name,
      typical(({ round }) => round.cpuMsAPage.get(name) ?? 0),
    ]),
  );
  printTable(
    ['Pages a round', 'Pages a second', 'One check when idle, median ms', 'p99 ms'],
    [
      [
        typical(({ round }) => round.urls.length),
        typical(({ round }) => round.pagesASecond),
        median(latencies),
        percentile(latencies, 99),
      ],
    ],
  );
  printVerdict(`at most 0.7 times Crawlee's CPU (${(total / extracting).toFixed(2)})`, total <= 0.7 * extracting);
  printVerdict(`20 times less than Crawlee with axe-core (${(auditing / total).toFixed(0)})`, auditing >= 20 * total);
}

void main();
