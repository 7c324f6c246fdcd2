// Keeps a site's issues in step with one of its pages.
import type { ImageResult, Opening, TrackedFinding } from '@gotalt/contracts';
import type { Compared } from '@gotalt/page-changes';
import type { WatchChange } from '../store/watch-change';
import { identify } from './identify';
import { gradeOf, openedAt, regraded, seenSince, withoutPage, withPage } from './issue-record';
import { fingerprintOf, type Sightings } from './sightings';

/** A page, the issues that it is known to show, and the time of what happens to it. */
export interface SeenPage {
  id: string;
  url: string;
  sightings: Sightings;
  at: number;
}

/** A page that brings a report with it, as in an import. Nothing in that is new. */
export async function pageArrived({ issues, writes }: WatchChange, page: SeenPage): Promise<void> {
  await issues.load(page.sightings.keys());
  for (const [id, tracked] of page.sightings) {
    issues.set(id, seenSince(withPage(issues.get(id), tracked, 'OPENING_FOUND', page.at), page.at));
    writes.add('ZADD', 'sightings', 0, id + page.id);
  }
}

/** A page that was removed, or is gone. That fixes nothing. */
export async function pageLeft(change: WatchChange, page: SeenPage): Promise<void> {
  await change.issues.load(page.sightings.keys());
  for (const id of page.sightings.keys()) leave(change, page, id, false);
}

/** A good check. Returns the issues that the page shows now. If they are as they were, no issue is read or written. */
export async function pageChecked(change: WatchChange, page: SeenPage, compared: Compared): Promise<Sightings> {
  const { issues, writes } = change;
  const { sightings, movedFrom, rememberFingerprints } = await identify(change, page.sightings, compared);
  const left = [...page.sightings.keys()].filter((id) => !sightings.has(id));
  const different = [...sightings].filter(([id, tracked]) => !looksAlike(page.sightings.get(id), tracked));
  await issues.load([...left, ...different.map(([id]) => id)]);

  const { newFindings, newlyDetected, fixedFindings } = compared.report;
  const openings = new Map<string, Opening>([
    ...newFindings.map((tracked) => [fingerprintOf(tracked), 'OPENING_NEW'] as const),
    ...(newlyDetected?.findings ?? []).map((tracked) => [fingerprintOf(tracked), 'OPENING_NEWLY_DETECTED'] as const),
  ]);
  for (const [id, tracked] of different) {
    const earlier = page.sightings.get(id);
    if (earlier) {
      issues.edit(id, (record) => ({ ...regraded(record, gradeOf(earlier), gradeOf(tracked)), ...tracked }));
      continue;
    }
    // An issue that is split off another was first seen when that one was, and is dismissed if that one is.
    const parentId = movedFrom.get(id);
    const parent = parentId === undefined ? undefined : issues.get(parentId);
    const since = parent?.spans.at(-1);
    const opening = openings.get(fingerprintOf(tracked)) ?? 'OPENING_FOUND';
    const record = withPage(issues.get(id), tracked, opening, since ? openedAt(since) : page.at);
    issues.set(id, { ...record, dismissal: (issues.get(id) ?? parent)?.dismissal });
    writes.add('ZADD', 'sightings', 0, id + page.id);
  }

  const fixed = new Set(fixedFindings.map(fingerprintOf));
  for (const [id, tracked] of page.sightings) {
    if (!sightings.has(id)) leave(change, page, id, fixed.has(fingerprintOf(tracked)));
  }
  rememberFingerprints();
  return sightings;
}

/** Gives the issues that are about one of a check's images its thumbnail. */
export async function picture(
  { issues, totals }: WatchChange,
  sightings: Sightings,
  images: ImageResult[],
): Promise<void> {
  if (!issues.hasRoomForThumbnail(totals)) return;
  const pictured = [...sightings].flatMap(([id, { imageUrl, finding }]) => {
    const image = images.find(({ url, selector }) => (imageUrl ? url === imageUrl : selector === finding?.selector));
    return image?.thumbnail ? { id, thumbnail: image.thumbnail } : [];
  });
  await issues.load(pictured.map(({ id }) => id));
  for (const { id, thumbnail } of pictured) issues.offerThumbnail(id, thumbnail, totals);
}

function leave({ issues, writes }: WatchChange, page: SeenPage, id: string, wasFixed: boolean): void {
  const tracked = page.sightings.get(id);
  if (tracked) issues.edit(id, (record) => withoutPage(record, gradeOf(tracked), wasFixed, page));
  writes.add('ZREM', 'sightings', id + page.id);
}

/** In all that its issue shows of it, apart from where it stands. */
function looksAlike(earlier: TrackedFinding | undefined, { finding }: TrackedFinding): boolean {
  const fields = ['fingerprint', 'severity', 'snippet', 'advice', 'level'] as const;
  return earlier !== undefined && fields.every((field) => earlier.finding?.[field] === finding?.[field]);
}
