// NATS reserves a stream's size limit in its store, refuses one that does not fit, and tells no client what would.
// So the streams that grow are created without a limit, and get one here by trial.
import { QUEUE_NAMES, QUEUES } from '@gotalt/contracts';
import type { JetStreamManager, StreamInfo } from '@nats-io/jetstream';
import { isStoreFull } from './api-error';
import { EVENT_STREAM } from './monitor-events';
import { CLAIM_STREAM } from './queue-streams';
import { RECORD_STREAM } from './request-record';
import type { QueueSettings } from './settings';

const MIB = 1024 * 1024;
const MOST_HALVINGS = 10;

type SizeSettings = Pick<QueueSettings, 'GOTALT_RESULT_MAX_BYTES' | 'GOTALT_EVENT_MAX_BYTES'>;

interface Wanted {
  bytes: number;
  /** Only a limit that the operator chose may drop what a stream holds when it is applied. */
  isChosen: boolean;
}

type Growing = StreamInfo & { wanted: Wanted };

function wantedLimits(settings: SizeSettings): Map<string, Wanted> {
  const wanted = (chosen: number | undefined, usualMib: number): Wanted => ({
    bytes: chosen ?? usualMib * MIB,
    isChosen: chosen !== undefined,
  });
  return new Map([
    ...QUEUE_NAMES.map(
      (queue) => [QUEUES[queue].resultStream, wanted(settings.GOTALT_RESULT_MAX_BYTES, 1024)] as const,
    ),
    [EVENT_STREAM, wanted(settings.GOTALT_EVENT_MAX_BYTES, 256)],
    [CLAIM_STREAM, wanted(undefined, 64)],
  ]);
}

/** Gives each stream that grows its limit, or a smaller one that fits the store. Any replica may do so at any time. */
export async function limitStreams(manager: JetStreamManager, settings: SizeSettings): Promise<void> {
  const streams = await ourStreams(manager);
  // Streams with fixed limits have first call on the store.
  const fixed = [RECORD_STREAM, ...QUEUE_NAMES.map((queue) => QUEUES[queue].requestStream)];
  if (!fixed.every((name) => streams.some(({ config }) => config.name === name))) return;

  const limits = wantedLimits(settings);
  const growing = streams.flatMap((stream) => {
    const wanted = limits.get(stream.config.name);
    return wanted ? [{ ...stream, wanted }] : [];
  });
  const isLimited = ({ config }: Growing): boolean => config.max_bytes > 0;
  await limitFirst(
    manager,
    growing.filter((stream) => !isLimited(stream)),
  );
  for (const stream of growing.filter(isLimited)) await adjust(manager, stream);
}

/** All shrink alike until they fit, and then once more, so that the store keeps room for others. */
async function limitFirst(manager: JetStreamManager, streams: Growing[]): Promise<void> {
  async function fit(halvings: number): Promise<boolean> {
    let allFit = true;
    for (const stream of streams) {
      const { state, wanted } = stream;
      const roomy = Math.ceil(1.25 * state.bytes) + MIB;
      const bytes = Math.max(
        Math.ceil(wanted.bytes / 2 ** halvings),
        wanted.isChosen ? Math.min(roomy, wanted.bytes) : roomy,
      );
      if (!(await setLimit(manager, stream, bytes))) allFit = false;
    }
    return allFit;
  }
  let halvings = 0;
  while (halvings < MOST_HALVINGS && !(await fit(halvings))) halvings++;
  if (halvings > 0) await fit(halvings + 1);
}

/** Follows a changed setting, and lets a stream that got less than it wanted grow as it fills, if there is room by then. */
async function adjust(manager: JetStreamManager, stream: Growing): Promise<void> {
  const { config, state, wanted } = stream;
  if (config.max_bytes === wanted.bytes) return;
  if (wanted.isChosen && (await setLimit(manager, stream, wanted.bytes))) return;
  if (config.max_bytes < wanted.bytes && state.bytes > config.max_bytes / 2) {
    await setLimit(manager, stream, Math.min(2 * config.max_bytes, wanted.bytes));
  }
}

/** False if the store has no room for it. */
async function setLimit(manager: JetStreamManager, { config }: StreamInfo, bytes: number): Promise<boolean> {
  try {
    await manager.streams.update(config.name, { max_bytes: bytes });
    return true;
  } catch (error) {
    if (isStoreFull(error)) return false;
    throw error;
  }
}

export async function ourStreams(manager: JetStreamManager): Promise<StreamInfo[]> {
  const streams: StreamInfo[] = [];
  for await (const stream of manager.streams.list()) if (stream.config.name.startsWith('GOTALT_')) streams.push(stream);
  return streams;
}

/** The share of the nearer of its limits that a stream uses, or 0 if it has none. */
export function fullnessOf({ config, state }: StreamInfo): number {
  const share = (used: number, limit: number): number => (limit > 0 ? used / limit : 0);
  return Math.max(share(state.bytes, config.max_bytes), share(state.messages, config.max_msgs));
}
