// The rules library against robots-parser. Both are given the same bytes and the same full addresses.
import { readFileSync } from 'node:fs';
import { parseRobots } from '@gotalt/robots-rules';
import { STANDARD_MAX_BYTES } from '@gotalt/robots-tester';
import { outsideData } from '../outside-data';
import { loadPeer } from './load-peer';
import { medianCpuMs } from './measure';
import { generatedSite, ORIGIN } from './robots-inputs';
import { printTable, printVerdict, type Cell } from './table';

interface Site {
  bytes: Buffer;
  addresses: string[];
}

/** Reads a file, and returns the way to ask it about an address. */
type Library = (bytes: Buffer) => (address: string) => boolean | undefined;

interface Trial {
  name: string;
  target: number;
  rounds: number;
  /** Does what is not timed, and returns what is. */
  prepare(library: Library): () => unknown;
}

const CRAWLER = 'GotAltBot';
const LARGEST = 5;
const REPEATS = 20;

const robotsParser = loadPeer('robots-parser') as (
  url: string,
  text: string,
) => { isAllowed(url: string, agent: string): boolean | undefined };

const ours: Library = (bytes) => {
  const rules = parseRobots(bytes).forCrawler(CRAWLER);
  return (address) => rules.isAllowed(address);
};
const theirs: Library = (bytes) => {
  const robots = robotsParser(`${ORIGIN}/robots.txt`, bytes.toString());
  return (address) => robots.isAllowed(address, CRAWLER);
};

/** Smallest first. robots-parser has no size limit, so the files are cut to one for both. */
function realSites(): Site[] {
  return readFileSync(outsideData('robots-real', 'verdicts.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { file: string; paths: string[] })
    .map(({ file, paths }) => ({
      bytes: readFileSync(outsideData('robots-real', 'files', file)).subarray(0, STANDARD_MAX_BYTES),
      addresses: paths.map((path) => ORIGIN + path),
    }))
    .sort((one, other) => one.bytes.length - other.bytes.length);
}

function repeat(times: number, work: () => unknown): () => void {
  return () => {
    for (let time = 0; time < times; time++) work();
  };
}

/** Our index is built as it is needed, so reading counts as done only when a first address has its answer. */
function parsing(sites: Site[]): Trial['prepare'] {
  return (library) => repeat(5, () => sites.map(({ bytes }) => library(bytes)(`${ORIGIN}/about`)));
}

function matching(sites: Site[]): Trial['prepare'] {
  return (library) => {
    const read = sites.map(({ bytes, addresses }) => ({ isAllowed: library(bytes), addresses }));
    return repeat(REPEATS, () => read.map(({ isAllowed, addresses }) => addresses.filter(isAllowed)));
  };
}

function parsingAndMatching({ file, addresses }: { file: string; addresses: string[] }): Trial['prepare'] {
  const bytes = Buffer.from(file);
  return (library) => () => addresses.filter(library(bytes));
}

async function main(): Promise<void> {
  const sites = realSites();
  const [typical, largest] = [sites.slice(0, -LARGEST), sites.slice(-LARGEST)];
  const atLimit = 'Parse 500 KiB and match 5,000 addresses';
  const trials: Trial[] = [
    { name: `Parse ${sites.length} real files, 5 times`, target: 2, rounds: 9, prepare: parsing(sites) },
    { name: `Match, ${typical.length} typical real files`, target: 3, rounds: 9, prepare: matching(typical) },
    { name: `Match, the ${LARGEST} largest real files`, target: 50, rounds: 5, prepare: matching(largest) },
    ...(['plain', 'wildcards', 'scattered'] as const).map((shape) => ({
      name: `${atLimit}: ${shape}`,
      target: 50,
      rounds: 3,
      prepare: parsingAndMatching(generatedSite(shape)),
    })),
  ];

  const rows: Cell[][] = [];
  const verdicts: [string, boolean][] = [];
  for (const trial of trials) {
    const { name, target, rounds } = trial;
    const times = await medianCpuMs({ ours: trial.prepare(ours), theirs: trial.prepare(theirs) }, { rounds });
    rows.push([name, times.ours, times.theirs, times.theirs / times.ours]);
    verdicts.push([`${name}: ${target} times faster`, times.theirs >= target * times.ours]);
  }
  printTable(['Work', 'Ours, CPU ms', 'robots-parser, CPU ms', 'Times faster'], rows);
  for (const verdict of verdicts) printVerdict(...verdict);
}

void main();
