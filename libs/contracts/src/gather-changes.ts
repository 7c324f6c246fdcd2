import type { Issue } from './generated/gotalt/monitor/v1/issue';
import type { ListChangesResponse } from './generated/gotalt/monitor/v1/site';
import type { Severity } from './generated/gotalt/v1/audit';
import type { IssueChanges } from './site-report';

const GRAVITY: Partial<Record<Severity, number>> = { SEVERITY_ERROR: 2, SEVERITY_WARNING: 1 };

function bySeverityAndReach(one: Issue, other: Issue): number {
  const graver = (GRAVITY[other.severity] ?? 0) - (GRAVITY[one.severity] ?? 0);
  return graver || other.pageCount - one.pageCount || (one.id + one.site < other.id + other.site ? -1 : 1);
}

/** Counts every issue, and holds little more than the top `limit`. */
class Ranking {
  count = 0;
  #held: Issue[] = [];

  constructor(private readonly limit: number) {}

  add(issues: Issue[]): void {
    this.count += issues.length;
    this.#held.push(...issues);
    if (this.#held.length > 2 * this.limit) this.#held = this.top();
  }

  top(): Issue[] {
    return this.#held.sort(bySeverityAndReach).slice(0, this.limit);
  }
}

/** Joins the parts of a list of changes. With `limit`, each list keeps only its top. */
export async function gatherChanges(
  parts: AsyncIterable<ListChangesResponse>,
  limit = Infinity,
): Promise<IssueChanges> {
  const [added, fixed, detected] = [new Ranking(limit), new Ranking(limit), new Ranking(limit)];
  let [since, until] = ['', ''];
  for await (const part of parts) {
    // A site in a later part may have a shorter history.
    if (part.since && part.since > since) since = part.since;
    until = part.until ?? until;
    added.add(part.newIssues);
    fixed.add(part.fixedIssues);
    detected.add(part.newlyDetectedIssues);
  }
  return {
    since,
    until,
    newCount: added.count,
    fixedCount: fixed.count,
    newlyDetectedCount: detected.count,
    newIssues: added.top(),
    fixedIssues: fixed.top(),
    newlyDetectedIssues: detected.top(),
  };
}
