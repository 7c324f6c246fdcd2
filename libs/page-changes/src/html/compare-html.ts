import type { CheckResult, PageReport, TrackedFinding } from '@gotalt/contracts';
import { comparisonOf, type Comparison } from '../comparison';
import { findingsOf, knownFindings, pairUp } from '../findings';

const inHtml = ({ imageUrl }: TrackedFinding): boolean => imageUrl === '';

/** Compares what the rules found in a page's HTML. */
export function compareHtml(previous: PageReport & { result: CheckResult }, result: CheckResult): Comparison {
  const { kept, missing, unknown } = pairUp(knownFindings(previous).filter(inHtml), findingsOf(result).filter(inHtml));
  const [wereCut, areCut] = [cutRules(previous.result), cutRules(result)];
  const wasVisible = ({ finding }: TrackedFinding): boolean => !wereCut.has(finding?.rule);
  const isVisible = ({ finding }: TrackedFinding): boolean => !result.pages[0]?.cutShort && !areCut.has(finding?.rule);
  return comparisonOf({
    kept,
    added: unknown.filter(wasVisible),
    newlyDetected: unknown.filter((tracked) => !wasVisible(tracked)),
    fixed: missing.filter(isVisible),
    unconfirmed: missing.filter((tracked) => !isVisible(tracked)),
  });
}

/** The rules that found more on the page than its list holds. */
function cutRules({ pages: [page] }: CheckResult): Set<string | undefined> {
  const unlisted = new Map<string, number>();
  for (const { rule, count } of page?.totals?.rules ?? []) unlisted.set(rule, (unlisted.get(rule) ?? 0) + count);
  for (const { rule } of page?.findings ?? []) unlisted.set(rule, (unlisted.get(rule) ?? 0) - 1);
  return new Set([...unlisted].filter(([, count]) => count > 0).map(([rule]) => rule));
}
