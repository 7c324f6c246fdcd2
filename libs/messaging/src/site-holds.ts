import { SiteHold } from '@gotalt/contracts';
import { siteToken } from '@gotalt/crawl-policy';
import { StorageType, type JetStreamManager, type MsgRequest } from '@nats-io/jetstream';
import { decodeStored, encodeStored } from './stored-json';
import type { StreamDefinition } from './provisioned';

export const HOLD_STREAM = 'GOTALT_SITE_HOLDS';

const SUBJECT_PREFIX = 'gotalt.internal.hold';

/** It keeps the latest word on each site, a release included, and has no limit that could drop a hold. */
export function holdStream(replicas: number): StreamDefinition {
  return {
    name: HOLD_STREAM,
    subjects: [`${SUBJECT_PREFIX}.*`],
    storage: StorageType.File,
    num_replicas: replicas,
    max_msgs_per_subject: 1,
  };
}

export const holdSubject = (site: string): string => `${SUBJECT_PREFIX}.${siteToken(site)}`;

export function isInForce(hold: SiteHold | undefined, nowMs: number): boolean {
  if (!hold || hold.releasedAt !== undefined) return false;
  return hold.until === undefined || nowMs < Date.parse(hold.until);
}

export interface StoredHold {
  subject: string;
  sequence: number;
  hold: SiteHold;
}

/** The holds as NATS keeps them: support writes, and every gateway reads. */
export class SiteHolds {
  constructor(private readonly manager: JetStreamManager) {}

  /** The latest word on a site, whether or not it is in force. */
  async latest(site: string): Promise<SiteHold | undefined> {
    const stored = await this.#read({ last_by_subj: holdSubject(site) });
    return stored && { ...stored.hold, site };
  }

  /** The first that was written after `sequence`, for any site. */
  after(sequence: number): Promise<StoredHold | undefined> {
    // NATS has taken `next_by_subj` here since 2.9, though the client's types offer it only for direct gets.
    return this.#read({ seq: sequence + 1, next_by_subj: `${SUBJECT_PREFIX}.*` } as MsgRequest);
  }

  async write(hold: SiteHold): Promise<void> {
    const payload = encodeStored(SiteHold.toJSON(hold));
    await this.manager.jetstream().publish(holdSubject(hold.site), payload);
  }

  async #read(request: MsgRequest): Promise<StoredHold | undefined> {
    const message = await this.manager.streams.getMessage(HOLD_STREAM, request);
    if (!message) return undefined;
    // In doubt, the site is left alone.
    const hold =
      decodeStored(message, SiteHold) ??
      SiteHold.create({ note: 'Stored in a format that this release does not know.' });
    return { subject: message.subject, sequence: message.seq, hold };
  }
}
