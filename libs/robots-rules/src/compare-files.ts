import { counted } from '@gotalt/wording';
import { crawlerNamed } from './catalogue';
import { chooseGroups } from './choose-groups';
import { crawlerRules, type CrawlerRules, type Decision } from './crawler-rules';
import { combinedRules, groupsOf, nameOf, namingsByToken, type Naming } from './groups';
import { MAX_ADDRESSES } from './limits';
import { pathOf } from './normalise';
import { readLines, type Line } from './read-lines';
import { examplePath, toRules } from './rule';
import { RuleIndex } from './rule-index';
import { ALL_READERS, readersNamed, type Reader } from './readers';

/** One address whose verdict changes, and the crawlers for which the same two rules change it. */
export interface Change {
  url: string;
  crawlers: readonly string[];
  before: Decision;
  after: Decision;
}

export interface Comparison {
  /** In the order of the addresses. */
  changes: Change[];
  addressCount: number;
  /** For people: what a limit kept from being compared. */
  limits: string[];
}

export interface CompareOptions {
  addresses?: readonly string[] | undefined;
  /** Adds the home page and an example of each rule that was added or removed. True if there are no addresses. */
  examples?: boolean | undefined;
  /** By default the catalogue, the crawlers that either file names, and any other. */
  readers?: readonly Reader[] | undefined;
}

type Namings = ReadonlyMap<string, Naming[]>;

/** Crawlers that obey the same groups as each other, both before and after. */
interface Audience {
  crawlers: string[];
  before: Line[];
  after: Line[];
}

/** Each audience is asked about every address, and a file can be built to have thousands. */
const MAX_AUDIENCES = 100;
const MAX_RULES_COMPARED = 1_000_000;

export function compareFiles(
  current: Uint8Array | string,
  proposed: Uint8Array | string,
  { addresses = [], examples = addresses.length === 0, readers }: CompareOptions = {},
): Comparison {
  const [before, after] = [namingsOf(current), namingsOf(proposed)];
  const { audiences, skipped } = affectedAudiences(before, after, readers ?? everyReader([before, after]));
  const invented = examples ? exampleAddresses(audiences) : [];
  const tested = [...new Set([...addresses, ...invented.slice(0, MAX_ADDRESSES)])];
  const judges = audiences.map((each) => ({ ...each, was: judgeOf(each.before), is: judgeOf(each.after) }));

  const changes = tested.flatMap((url) => {
    const path = pathOf(url);
    return judges
      .filter(({ was, is }) => was.isAllowed(path) !== is.isAllowed(path))
      .map(({ crawlers, was, is }) => ({ url, crawlers, before: was.decide(path), after: is.decide(path) }));
  });

  const limits = [
    skipped > 0 && `The files name too many crawlers to compare them all: ${counted(skipped, 'crawler')} left out.`,
    invented.length > MAX_ADDRESSES && `Only the first ${counted(MAX_ADDRESSES, 'changed rule')} got an example.`,
  ].filter((note) => typeof note === 'string');
  return { changes, addressCount: tested.length, limits };
}

function namingsOf(file: Uint8Array | string): Namings {
  return namingsByToken(groupsOf(readLines(file).lines));
}

function everyReader(files: readonly Namings[]): Reader[] {
  const named = new Map(files.flatMap((byToken) => [...byToken]));
  const others = [...named].flatMap(([token, [first]]) =>
    first && token !== '*' && !crawlerNamed(token) ? readersNamed(nameOf(first.agent)) : [],
  );
  return [...ALL_READERS, ...readersNamed('*'), ...others];
}

function affectedAudiences(
  before: Namings,
  after: Namings,
  readers: readonly Reader[],
): { audiences: Audience[]; skipped: number } {
  const audiences: Audience[] = [];
  /** An unaffected audience is remembered as undefined. */
  const known = new Map<string, Audience | undefined>();
  let skipped = 0;
  let compared = 0;

  for (const reader of readers) {
    const [was, is] = [obeyed(before, reader), obeyed(after, reader)];
    const key = `${was.key} ${is.key}`;
    if (!known.has(key)) {
      if (audiences.length === MAX_AUDIENCES || compared > MAX_RULES_COMPARED) {
        skipped++;
        continue;
      }
      const audience = { crawlers: [], before: was.rules(), after: is.rules() };
      compared += audience.before.length + audience.after.length;
      const affected = changedRules(audience).length > 0;
      known.set(key, affected ? audience : undefined);
      if (affected) audiences.push(audience);
    }
    known.get(key)?.crawlers.push(reader.label);
  }
  return { audiences, skipped };
}

/** A reader's rules, and a key that tells them from others without listing them. */
function obeyed(byToken: Namings, { name, mode }: Reader): { key: string; rules: () => Line[] } {
  const { namings = [], maxBytes = Infinity } = chooseGroups(byToken, name, mode) ?? {};
  const lastRules = namings.map(({ group }) => group.rules.findLast(({ end }) => end <= maxBytes)?.number);
  return { key: lastRules.join(), rules: () => combinedRules(namings, maxBytes) };
}

function changedRules({ before, after }: Audience): Line[] {
  const textOf = ({ field, value }: Line): string => `${String(field)} ${value}`;
  const [was, is] = [new Set(before.map(textOf)), new Set(after.map(textOf))];
  return [...after.filter((line) => !was.has(textOf(line))), ...before.filter((line) => !is.has(textOf(line)))];
}

function exampleAddresses(audiences: readonly Audience[]): string[] {
  const examples = audiences.flatMap((audience) =>
    toRules(changedRules(audience)).flatMap((rule) => examplePath(rule) ?? []),
  );
  return [...new Set(['/', ...examples])];
}

function judgeOf(lines: Line[]): CrawlerRules {
  return crawlerRules(new RuleIndex(toRules(lines)), undefined);
}
