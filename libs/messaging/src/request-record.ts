import { RequestRecord, type RecordQuery, type SiteRecord } from '@gotalt/contracts';
import { MINUTE_MS, siteOf, siteToken } from '@gotalt/crawl-policy';
import { DiscardPolicy, jetstream, StorageType } from '@nats-io/jetstream';
import { millis, nanos, type NatsConnection } from '@nats-io/transport-node';
import { decodeStored, encodeStored } from './stored-json';
import type { StreamDefinition } from './provisioned';
import { storedMessages } from './stored-messages';

export const RECORD_STREAM = 'GOTALT_REQUEST_RECORD';
const SUBJECT_PREFIX = 'gotalt.internal.record';

/** A record is stored after its request was made, unless the clocks of a gateway and of NATS disagree. */
const CLOCK_SLACK_MS = 10 * MINUTE_MS;

export interface RecordLimits {
  maxAgeMs: number;
  maxBytes: number;
  replicas: number;
}

export function recordStream({ maxAgeMs, maxBytes, replicas }: RecordLimits): StreamDefinition {
  return {
    name: RECORD_STREAM,
    subjects: [`${SUBJECT_PREFIX}.*`],
    storage: StorageType.File,
    num_replicas: replicas,
    discard: DiscardPolicy.Old,
    max_age: nanos(maxAgeMs),
    max_bytes: maxBytes,
    duplicate_window: nanos(Math.min(maxAgeMs, MINUTE_MS)),
  };
}

/** Each site has a subject of its own, so that its records can be read without the others. */
const subjectOf = (site: string): string => `${SUBJECT_PREFIX}.${siteToken(site)}`;

export function recordMessage(record: RequestRecord): { subject: string; payload: string } {
  const payload = encodeStored(RequestRecord.toJSON(record));
  return { subject: subjectOf(siteOf(record.url)), payload };
}

export async function readRecord(nats: NatsConnection, query: RecordQuery): Promise<SiteRecord> {
  const { site, sinceMs = -Infinity, untilMs = Infinity, limit } = query;
  const recordBeginsAt = await beginningOfRecord(nats);
  // By message id: a gateway that missed an acknowledgement writes the record again.
  let found = new Map<string | number, RequestRecord>();
  let hasMore = false;
  let unreadable = 0;

  const keepNewest = (): void => {
    hasMore ||= found.size > limit;
    found = new Map([...found].sort(([, a], [, b]) => timeOf(a) - timeOf(b)).slice(-limit));
  };
  // A record can be stored long after its time, so `untilMs` cannot end the reading.
  const fromMs = sinceMs - CLOCK_SLACK_MS;
  const messages = storedMessages(nats, RECORD_STREAM, {
    filter_subjects: subjectOf(site),
    ...(fromMs > 0 && { opt_start_time: new Date(fromMs).toISOString() }),
    batchSize: 1000,
  });
  for await (const message of messages) {
    const record = decodeStored(message, RequestRecord);
    if (!record) unreadable++;
    else if (timeOf(record) >= sinceMs && timeOf(record) <= untilMs) {
      found.set(message.headers?.get('Nats-Msg-Id') || message.seq, record);
      if (found.size > 2 * limit) keepNewest();
    }
  }
  keepNewest();
  return { requests: [...found.values()], hasMore, unreadable, recordBeginsAt };
}

const timeOf = ({ time = '' }: RequestRecord): number => Date.parse(time);

async function beginningOfRecord(nats: NatsConnection): Promise<string> {
  const { config, created, state } = await (await jetstream(nats).streams.get(RECORD_STREAM)).info(true);
  const nothingDropped = state.first_seq <= 1;
  if (nothingDropped) return new Date(created).toISOString();
  return new Date(state.messages > 0 ? state.first_ts : Date.now() - millis(config.max_age)).toISOString();
}
