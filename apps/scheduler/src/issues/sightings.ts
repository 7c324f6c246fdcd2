import type { IssueLinks, PageReport, TrackedFinding } from '@gotalt/contracts';
import { knownFindings } from '@gotalt/page-changes';
import type { Watch } from '../page-ref';
import { issueIdOf } from './issue-record';

/** The issues that one page shows: each one's id, and the page's finding of it. */
export type Sightings = Map<string, TrackedFinding>;

export const fingerprintOf = ({ finding }: TrackedFinding): string => finding?.fingerprint ?? '';

export function sightingsOf(watch: Watch, report: PageReport | undefined, links: IssueLinks | undefined): Sightings {
  const linked = new Map(Object.entries(links?.ids ?? {}));
  const idOf = (fingerprint: string): string => linked.get(fingerprint) ?? issueIdOf(watch, fingerprint);
  return new Map((report ? knownFindings(report) : []).map((tracked) => [idOf(fingerprintOf(tracked)), tracked]));
}

/** What must be stored beside a report for `sightingsOf` to give these again. Usually nothing. */
export function linksOf(watch: Watch, sightings: Sightings): IssueLinks | undefined {
  const links = [...sightings].map(([id, tracked]) => [fingerprintOf(tracked), id] as const);
  const unusual = links.filter(([fingerprint, id]) => id !== issueIdOf(watch, fingerprint));
  return unusual.length > 0 ? { ids: Object.fromEntries(unusual) } : undefined;
}
