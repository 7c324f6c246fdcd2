import type { CheckResult, PageReport, TrackedFinding } from '@gotalt/contracts';
import { changedBetween } from '@gotalt/page-audit/editions';
import { comparisonOf, type Comparison } from '../comparison';
import { findingsOf, knownFindings } from '../findings';
import { groupBy, pairEqual, type Matching } from '../matching';
import { matchBySource } from './match-by-source';
import { matchByTraits } from './match-by-traits';
import { sightingOf, type Sighting } from './sighting';

/** Compares what the rules found in a page's HTML. */
export function compareHtml(previous: PageReport & { result: CheckResult }, result: CheckResult): Comparison {
  const [known, found] = [byRule(knownFindings(previous)), byRule(findingsOf(result))];
  const [sawAll, seesAll] = [sightOf(previous.result), sightOf(result)];
  const hasChanged = changedBetween(previous.result.pages[0]?.edition, result.pages[0]?.edition);

  const rules = [...new Set([...found.keys(), ...known.keys()])];
  const parts = rules.map((rule): Partial<Comparison> => {
    const all: Matching<Sighting> = { pairs: [], missing: known.get(rule) ?? [], unknown: found.get(rule) ?? [] };
    // What is carried on unconfirmed must not share a fingerprint with what was found.
    const start = seesAll(rule) ? all : pairEqual(all, ({ finding }) => finding.fingerprint);
    const matching = matchBySource(matchByTraits(start));

    const kept = matching.pairs.map(({ before, now }) => ({ before: before.tracked, now: now.tracked }));
    const [missing, unknown] = [matching.missing, matching.unknown].map((list) => list.map(({ tracked }) => tracked));
    if (hasChanged(rule)) return { kept, newlyDetected: unknown };
    return {
      kept,
      ...(sawAll(rule) ? { added: unknown } : { newlyDetected: unknown }),
      ...(seesAll(rule) ? { fixed: missing } : { unconfirmed: missing }),
    };
  });
  return comparisonOf(...parts);
}

function byRule(findings: TrackedFinding[]): Map<string, Sighting[]> {
  const inHtml = findings.filter(({ imageUrl }) => imageUrl === '');
  return groupBy(inHtml.map(sightingOf), ({ finding }) => finding.rule);
}

/** Returns a test of whether a check's list holds all that a rule would find on the page. */
function sightOf({ pages: [page] }: CheckResult): (rule: string) => boolean {
  const unlisted = new Map<string, number>();
  for (const { rule, count } of page?.totals?.rules ?? []) unlisted.set(rule, (unlisted.get(rule) ?? 0) + count);
  for (const { rule } of page?.findings ?? []) unlisted.set(rule, (unlisted.get(rule) ?? 0) - 1);
  return (rule) => !page?.cutShort && (unlisted.get(rule) ?? 0) <= 0;
}
