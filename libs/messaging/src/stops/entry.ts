// A stop is a hold on a site or an operator's pause. NATS, Redis and each gateway keep the latest entry on each.
import { OperatorPause, SiteHold, type PauseScope } from '@gotalt/contracts';
import { siteToken } from '@gotalt/crawl-policy';
import { z } from 'zod';
import { decodeStored, encodeStored } from '../stored-json';

export const SUBJECT_PREFIX = 'gotalt.internal.hold';

/** No site's token has capitals. So pauses share the holds' subjects, and an older release passes over them. */
const PAUSE_PREFIX = `${SUBJECT_PREFIX}.PAUSE-`;

const UNKNOWN_FORMAT = 'Stored in a format that this release does not know.';

export const entrySchema = z.object({
  subject: z.string().regex(/^gotalt\.internal\.hold\.[^\s.*>]+$/),
  /** Copies keep it, so that a stale one cannot undo a later word. */
  writtenAtMs: z.number(),
  /** Copied unread, so that a later release's format survives too. */
  payload: z.string(),
});

/** The latest word on one stop. The end of a stop is an entry too: an entry that is merely missing has been lost. */
export type Entry = z.output<typeof entrySchema>;

export const holdSubject = (site: string): string => `${SUBJECT_PREFIX}.${siteToken(site)}`;
export const pauseSubject = (scope: PauseScope): string => `${PAUSE_PREFIX}${scope}`;
export const isAboutSite = ({ subject }: Entry): boolean => !subject.startsWith(PAUSE_PREFIX);

/** The payload breaks a tie, so that every copy chooses alike. */
export function supersedes(entry: Entry, other: Entry | undefined): boolean {
  if (!other) return true;
  return entry.writtenAtMs === other.writtenAtMs
    ? entry.payload > other.payload
    : entry.writtenAtMs > other.writtenAtMs;
}

/** The latest entry on each subject. */
export class Entries extends Map<string, Entry> {
  /** Says whether it was news. */
  merge(entry: Entry): boolean {
    const isNews = supersedes(entry, this.get(entry.subject));
    if (isNews) this.set(entry.subject, entry);
    return isNews;
  }

  /** Those that another copy lacks, or has in an earlier form. */
  aheadOf(other: ReadonlyMap<string, Entry>): Entry[] {
    return [...this.values()].filter((entry) => supersedes(entry, other.get(entry.subject)));
  }
}

export const encodeHold = (hold: SiteHold): string => encodeStored(SiteHold.toJSON(hold));
export const encodePause = (pause: OperatorPause): string => encodeStored(OperatorPause.toJSON(pause));

const asMessage = ({ payload }: Entry): { json(): unknown } => ({ json: (): unknown => JSON.parse(payload) });

/** In doubt, the site is left alone. */
export function holdOf(entry: Entry): SiteHold {
  const token = entry.subject.slice(SUBJECT_PREFIX.length + 1);
  return decodeStored(asMessage(entry), SiteHold) ?? SiteHold.create({ site: token, note: UNKNOWN_FORMAT });
}

/** The scope's own pause, if it is in force. In doubt, it is. */
export function pauseIn(entries: Entries, scope: PauseScope): OperatorPause | undefined {
  const entry = entries.get(pauseSubject(scope));
  if (!entry) return undefined;
  const pause =
    decodeStored(asMessage(entry), OperatorPause) ??
    OperatorPause.create({ scope, note: UNKNOWN_FORMAT, pausedAt: new Date(entry.writtenAtMs).toISOString() });
  return pause.resumedAt === undefined ? pause : undefined;
}
