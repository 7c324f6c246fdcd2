// Real sites' robots.txt files, against the verdicts of Google's C++ parser. Fails on any difference that the data
// does not list as following from RFC 9309's normalising.
import { readFileSync } from 'node:fs';
import { parseRobots } from '@gotalt/robots-rules';
import { outsideData } from '../outside-data';

interface Site {
  file: string;
  paths: string[];
  /** For each crawler, a digit for each path: 1 if allowed. */
  verdicts: Record<string, string>;
}

function readJsonLines<Row>(name: string): Row[] {
  const lines = readFileSync(outsideData('robots-real', name), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line) as Row);
}

const mayDiffer = new Set(
  readJsonLines<{ file: string; path: string; agents: string[] }>('may-differ.jsonl').flatMap(
    ({ file, path, agents }) => agents.map((agent) => `${file} ${agent} ${path}`),
  ),
);

const sites = readJsonLines<Site>('verdicts.jsonl');
const differing: string[] = [];
let total = 0;
for (const { file, paths, verdicts } of sites) {
  const robots = parseRobots(readFileSync(outsideData('robots-real', 'files', file)));
  for (const [agent, digits] of Object.entries(verdicts)) {
    const rules = robots.forCrawler(agent);
    total += paths.length;
    paths.forEach((path, index) => {
      if (rules.isAllowed(path) !== (digits[index] === '1')) differing.push(`${file} ${agent} ${path}`);
    });
  }
}

const unexpected = differing.filter((verdict) => !mayDiffer.has(verdict));
console.log(
  `${total - differing.length} of ${total} verdicts on ${sites.length} real files agree with Google's parser.`,
);
console.log(`  ${differing.length - unexpected.length} differ of the ${mayDiffer.size} that may.`);
for (const verdict of unexpected) console.error(`  UNEXPECTED: ${verdict}`);
if (unexpected.length > 0) process.exitCode = 1;
