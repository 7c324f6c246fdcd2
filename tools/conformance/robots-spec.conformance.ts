// Google's robots.txt specification tests. Fails unless exactly the differences named below are found.
import { readFileSync } from 'node:fs';
import { parseRobots } from '@gotalt/robots-rules';
import { outsideData } from '../outside-data';

interface Case {
  id: string;
  robotsBase64: string;
  url: string;
  agent: string;
  allowed: boolean;
}

const CASE_COUNT = 146;

/** Where we follow RFC 9309 and Google's parser does not. */
const DELIBERATE: Record<string, string> = {
  'index-page/1/1': 'a rule for /index.html does not also cover its folder',
  'non-ascii-paths/2/2': 'an address is percent-encoded before matching',
  'non-ascii-paths/3/2': 'an address is percent-encoded before matching',
  'non-ascii-paths/4/1': 'escapes of unreserved characters are decoded before matching',
};

const cases = JSON.parse(readFileSync(outsideData('robots-spec', 'cases.json'), 'utf8')) as Case[];
const differing = cases
  .filter(({ robotsBase64, agent, url, allowed }) => {
    return parseRobots(Buffer.from(robotsBase64, 'base64')).forCrawler(agent).isAllowed(url) !== allowed;
  })
  .map(({ id }) => id);

console.log(`${cases.length - differing.length} of ${cases.length} of Google's cases agree.`);
for (const id of differing) console.log(`  ${id}: ${DELIBERATE[id] ?? 'UNEXPECTED'}`);

const faults = [
  ...(cases.length === CASE_COUNT ? [] : [`There should be ${CASE_COUNT} cases.`]),
  ...differing.filter((id) => !(id in DELIBERATE)).map((id) => `${id} should agree.`),
  ...Object.keys(DELIBERATE).flatMap((id) => (differing.includes(id) ? [] : `${id} should differ.`)),
];
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
