import { crawlerNamed } from '../catalogue';
import { combinedRules, isRule, nameOf, type Group, type Naming } from '../groups';
import type { Line } from '../read-lines';
import { examplePath, matchesEverything, toRules, type Rule } from '../rule';
import { RuleIndex } from '../rule-index';
import { problem, quoted, type Problem } from './problem';

/**
 * A file can be built so that thousands of crawlers each get another mix of huge groups. The checks that go crawler
 * by crawler stop after this many rules, far beyond any real file.
 */
const MAX_RULES_EXAMINED = 200_000;
const MAX_EXAMPLES_TRIED = 50;

/** Finds lines that belong to no group, or to another than they seem to. */
export function* layoutProblems(lines: readonly Line[]): Generator<Problem> {
  let inGroup = false;
  let lastAgent: Line | undefined;
  let between: Line | undefined;
  for (const line of lines) {
    if (isRule(line)) {
      if (!inGroup) {
        yield problem('rule-outside-group', line, 'Crawlers ignore this rule: no User-agent line comes before it.');
      }
      lastAgent = between = undefined;
    } else if (line.field !== 'user-agent') {
      between ??= line;
    } else {
      if (lastAgent && between) {
        const cause = `${quoted(between.key)} does not end a group, so ${quoted(lastAgent.value)} on line ${lastAgent.number}`;
        const fix = `To part them, add an empty "Disallow:" after line ${between.number}.`;
        yield problem('groups-merged', line, `${cause} shares the rules below with ${quoted(line.value)}. ${fix}`);
      }
      [inGroup, lastAgent, between] = [true, line, undefined];
    }
  }
}

/** Looks at the rules that each crawler ends up with. */
export function* crawlerProblems(byToken: ReadonlyMap<string, Naming[]>): Generator<Problem> {
  const starBlocks = toRules(combinedRules(byToken.get('*') ?? [])).filter(({ allows }) => !allows);
  const seen = new Set<string>();
  let examined = 0;

  for (const [token, namings] of byToken) {
    const [first, ...later] = namings;
    if (!first) continue;
    for (const { agent } of later) {
      const message = `${quoted(nameOf(agent))} already has a group on line ${first.agent.line.number}.`;
      yield problem('groups-combined', agent.line, `${message} Crawlers read the two as one.`);
    }

    const mix = namings.map(({ group }) => firstLineOf(group)).join();
    if (seen.has(mix) || examined > MAX_RULES_EXAMINED) continue;
    seen.add(mix);
    const lines = combinedRules(namings);
    const rules = toRules(lines);
    examined += lines.length;
    yield* repeats(rules);

    const dropped = crawlerNamed(token)?.ignoresStar ? undefined : firstDropped(starBlocks, lines, rules);
    if (dropped) {
      const cause = `${quoted(nameOf(first.agent))} obeys only its own group, so the * rules do not apply to it`;
      const example = `${quoted(dropped.source.value)} (line ${dropped.source.number}) is open to it`;
      yield problem('drops-star-rules', first.agent.line, `${cause}: ${example}. Repeat here those that should.`);
    }
  }
}

function firstLineOf({ agents }: Group): number | undefined {
  return agents[0]?.line.number;
}

function* repeats(rules: readonly Rule[]): Generator<Problem> {
  const earlier = new Map<string, number>();
  for (const { pattern, length, allows, source } of rules) {
    const keyOf = (allowing: boolean): string => `${String(allowing)} ${length} ${pattern}`;
    const [same, opposite] = [earlier.get(keyOf(allows)), earlier.get(keyOf(!allows))];
    if (same !== undefined) {
      yield problem('repeated-rule', source, `This rule repeats line ${same}.`);
      continue;
    }
    earlier.set(keyOf(allows), source.number);
    if (opposite !== undefined) {
      const message = `Line ${opposite} ${allows ? 'disallows' : 'allows'} the same path.`;
      yield problem('conflicting-rules', source, `${message} Allow wins the tie, so the Disallow does nothing.`);
    }
  }
}

/** The first `*` rule about which a named group says nothing. A group that opens the whole site means to. */
function firstDropped(starBlocks: readonly Rule[], lines: readonly Line[], rules: Rule[]): Rule | undefined {
  const opensAll = rules.length === 0 && lines.length > 0;
  if (opensAll || rules.some(matchesEverything)) return undefined;

  const patterns = new Set(rules.map(({ pattern }) => pattern));
  const index = new RuleIndex(rules);
  let tried = 0;
  for (const rule of starBlocks) {
    if (patterns.delete(rule.pattern)) continue;
    const path = examplePath(rule);
    if (path !== undefined && !index.winner(path)) return rule;
    if (++tried === MAX_EXAMPLES_TRIED) break;
  }
  return undefined;
}
