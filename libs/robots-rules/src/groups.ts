import type { Line } from './read-lines';

export interface Agent {
  /** In lower case. `*` for every crawler, and empty if the line names none. */
  token: string;
  line: Line;
}

export interface Group {
  agents: Agent[];
  rules: Line[];
}

const TOKEN = /^(?:\*(?=$|[ \t\v\f])|[\w-]*)/;

/** RFC 9309 section 2.2.1, with digits allowed too: crawlers such as AI2Bot have them. */
export function tokenOf(value: string): string {
  return TOKEN.exec(value)?.[0].toLowerCase() ?? '';
}

export function isRule(line: Line): boolean {
  return line.field === 'disallow' || line.field === 'allow';
}

/** Only Allow and Disallow end a run of User-agent lines. Rules before the first run belong to no group. */
export function groupsOf(lines: readonly Line[]): Group[] {
  const groups: Group[] = [];
  let group: Group | undefined;
  for (const line of lines) {
    if (isRule(line)) {
      group?.rules.push(line);
    } else if (line.field === 'user-agent') {
      if (!group || group.rules.length > 0) groups.push((group = { agents: [], rules: [] }));
      group.agents.push({ token: tokenOf(line.value), line });
    }
  }
  return groups;
}

/** A group, and the line by which it names a token. */
export interface Naming {
  agent: Agent;
  group: Group;
}

export function namingsByToken(groups: readonly Group[]): Map<string, Naming[]> {
  const byToken = new Map<string, Naming[]>();
  for (const group of groups) {
    for (const agent of group.agents) {
      const namings = byToken.get(agent.token);
      if (!namings) byToken.set(agent.token, [{ agent, group }]);
      else if (namings.at(-1)?.group !== group) namings.push({ agent, group });
    }
  }
  byToken.delete('');
  return byToken;
}

/** RFC 9309 section 2.2.1: the groups for one token count as one. */
export function combinedRules(namings: readonly Naming[], maxBytes = Infinity): Line[] {
  const rules: Line[] = [];
  for (const { group } of namings) for (const rule of group.rules) if (rule.end <= maxBytes) rules.push(rule);
  return rules;
}

/** A token as the file spells it. */
export function nameOf({ token, line }: Agent): string {
  return line.value.slice(0, token.length);
}
