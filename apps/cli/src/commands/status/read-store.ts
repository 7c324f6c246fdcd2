import type { OperatorPause, SiteHold } from '@gotalt/contracts';
import { claimSubject, fullnessOf, HOLD_STREAM, isStoreFull, ourStreams, Stops } from '@gotalt/messaging';
import { DiscardPolicy, jetstreamManager, type JetStreamManager, type StreamInfo } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { explain } from './probes';

const NEARLY_FULL = 0.8;

export interface StoreReading {
  isFull: boolean;
  pauses: OperatorPause[];
  holds: SiteHold[];
  warnings: string[];
}

export const UNREAD_STORE: StoreReading = { isFull: false, pauses: [], holds: [], warnings: [] };

/** What NATS keeps beside the queues, and how much room it has left. It never throws: what cannot be read is a warning. */
export async function readStore(nats: NatsConnection): Promise<StoreReading> {
  const manager = await jetstreamManager(nats, { checkAPI: false });
  const stops = new Stops(nats);
  const [isFull, room, stopped] = await Promise.all([
    refusesWrites(manager),
    warningsOfRoom(manager).catch((error: unknown) => [`The streams' sizes cannot be read: ${explain(error)}`]),
    Promise.all([stops.pauses(), stops.holds()]).then(
      ([pauses, holds]) => ({ pauses, holds, warnings: [] }),
      (error: unknown) => ({ ...UNREAD_STORE, warnings: [`Holds and pauses cannot be read: ${explain(error)}`] }),
    ),
  ]);
  return { ...stopped, isFull, warnings: [...stopped.warnings, ...room] };
}

/** A server does not tell its clients the size of its store, so a claim that no request uses is written to find out. */
function refusesWrites(manager: JetStreamManager): Promise<boolean> {
  return manager
    .jetstream()
    .publish(claimSubject('status', 'probe'))
    .then(() => false, isStoreFull);
}

async function warningsOfRoom(manager: JetStreamManager): Promise<string[]> {
  const [{ storage, limits }, streams] = await Promise.all([manager.getAccountInfo(), ourStreams(manager)]);
  const share = limits.max_storage > 0 ? storage / limits.max_storage : 0;
  const ofAccount = share >= NEARLY_FULL ? [`NATS's store is ${percent(share)} full.`] : [];
  return [...ofAccount, ...streams.flatMap((stream) => warningOf(stream) ?? [])];
}

function warningOf(stream: StreamInfo): string | undefined {
  const { name, max_bytes: maxBytes, discard } = stream.config;
  if (maxBytes <= 0 && name !== HOLD_STREAM) return `${name} has no size limit yet, so it could fill NATS's store.`;
  const share = fullnessOf(stream);
  if (share < NEARLY_FULL) return undefined;
  const then = discard === DiscardPolicy.New ? 'refuses more' : 'drops its oldest messages';
  return `${name} is ${percent(share)} full. At its limit it ${then}.`;
}

const percent = (share: number): string => `${Math.floor(100 * share)}%`;
