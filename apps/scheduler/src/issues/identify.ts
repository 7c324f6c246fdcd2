// Which issue each finding of a check belongs to. One fingerprint is one issue on all of a site's pages, and a finding
// that was recognised under a new fingerprint takes its issue with it.
import type { IssueRecord, TrackedFinding } from '@gotalt/contracts';
import { knownFindings, type Compared } from '@gotalt/page-changes';
import type { WatchChange } from '../store/watch-change';
import { isOpen, issueIdOf } from './issue-record';
import { fingerprintOf, type Sightings } from './sightings';

/** An element whose fingerprint changes at every check must not gather them for ever. */
const MAX_ALIASES = 8;

export interface Identified {
  sightings: Sightings;
  /** By its id, an issue that a finding has joined without being new to the page, and the issue that it has left. */
  movedFrom: Map<string, string>;
  /** Lets pages that are added later find the issues whose fingerprint has changed. Call it once they are counted. */
  rememberFingerprints: () => void;
}

const versionOf = (fingerprint: string): string => fingerprint.slice(0, fingerprint.indexOf(':'));

export async function identify(
  change: WatchChange,
  before: Sightings,
  { report, kept }: Compared,
): Promise<Identified> {
  const { issues, watch } = change;
  const earlierIds = new Map([...before].map(([id, tracked]) => [fingerprintOf(tracked), id]));
  const wasKnownAs = new Map(kept.map((pair) => [fingerprintOf(pair.now), fingerprintOf(pair.before)]));
  const found = new Map(knownFindings(report).map((tracked) => [fingerprintOf(tracked), tracked]));

  const changed = [...found.keys()].filter((fingerprint) => wasKnownAs.get(fingerprint) !== fingerprint);
  const aliases = await issues.aliases(changed);
  const usualIds = new Map(changed.map((each) => [each, aliases.get(each) ?? issueIdOf(watch, each)]));
  const usualId = (fingerprint: string): string => usualIds.get(fingerprint) ?? issueIdOf(watch, fingerprint);
  const earlierId = (fingerprint: string): string | undefined => earlierIds.get(wasKnownAs.get(fingerprint) ?? '');
  await issues.load(changed.flatMap((fingerprint) => [usualId(fingerprint), earlierId(fingerprint) ?? []].flat()));

  /** Another version tells elements apart in another way, so it may join two issues, or split one. */
  function keepsIssue(fingerprint: string, id: string): boolean {
    const version = versionOf(fingerprint);
    if (version === versionOf(wasKnownAs.get(fingerprint) ?? '')) return true;
    if (isOpen(issues.get(usualId(fingerprint)))) return usualId(fingerprint) === id;
    return !fingerprintsOf(issues.get(id)).some((each) => versionOf(each) === version);
  }

  const sightings: Sightings = new Map();
  const others: [string, TrackedFinding][] = [];
  for (const [fingerprint, tracked] of found) {
    const id = earlierId(fingerprint);
    if (id !== undefined && !sightings.has(id) && keepsIssue(fingerprint, id)) sightings.set(id, tracked);
    else others.push([fingerprint, tracked]);
  }
  const renamed = [...sightings].filter(
    ([, tracked]) => wasKnownAs.get(fingerprintOf(tracked)) !== fingerprintOf(tracked),
  );

  // Numbered look-alikes shift, so a new one can have the fingerprint under which another began, or was just fixed.
  const fixedIds = new Set(report.fixedFindings.map((tracked) => earlierIds.get(fingerprintOf(tracked))));
  const movedFrom = new Map<string, string>();
  for (const [fingerprint, tracked] of others) {
    let id = usualId(fingerprint);
    for (let attempt = 0; sightings.has(id) || fixedIds.has(id); attempt++) id = issueIdOf(watch, fingerprint, attempt);
    sightings.set(id, tracked);
    const left = earlierId(fingerprint);
    if (left !== undefined) movedFrom.set(id, left);
  }

  function rememberFingerprints(): void {
    for (const [id, tracked] of renamed) {
      const fingerprint = fingerprintOf(tracked);
      const usual = usualId(fingerprint);
      if (usual === id || isOpen(issues.get(usual))) continue;
      issues.edit(usual, (record) => ({ ...record, aliases: record.aliases.filter((each) => each !== fingerprint) }));
      issues.edit(id, (record) => ({ ...record, aliases: [...record.aliases, fingerprint].slice(-MAX_ALIASES) }));
    }
  }

  return { sightings, movedFrom, rememberFingerprints };
}

function fingerprintsOf(record: IssueRecord | undefined): string[] {
  return record ? [fingerprintOf(record), ...record.aliases] : [];
}
