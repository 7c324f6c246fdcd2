import type { Issue } from '@gotalt/contracts';

export type IssueGroup = [Issue, ...Issue[]];

/**
 * Issues of one rule, remedy and rank, so that forty images without alt text are explained once. Only equals in
 * severity and reach change places, so the list keeps its order.
 */
export function groupIssues(issues: Issue[]): IssueGroup[] {
  const groups = new Map<string, IssueGroup>();
  for (const issue of issues) {
    const key = JSON.stringify([issue.severity, issue.pageCount, issue.rule, issue.advice]);
    const group = groups.get(key);
    if (group) group.push(issue);
    else groups.set(key, [issue]);
  }
  return [...groups.values()];
}
