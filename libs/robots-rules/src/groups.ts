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

/** All the groups for one token as one (RFC 9309 section 2.2.1), within the first `maxBytes` of the file. */
export function combinedGroup(groups: readonly Group[], token: string, maxBytes: number): Group | undefined {
  const combined: Group = { agents: [], rules: [] };
  for (const { agents, rules } of groups) {
    const agent = agents.find((each) => each.token === token && each.line.end <= maxBytes);
    if (!agent) continue;
    combined.agents.push(agent);
    for (const rule of rules) if (rule.end <= maxBytes) combined.rules.push(rule);
  }
  return combined.agents.length > 0 ? combined : undefined;
}
