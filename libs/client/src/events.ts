import type { MonitorEvent } from '@gotalt/contracts';
import { retry, Watchdog } from '@gotalt/flow-control';
import { consumeEvents, EVENT_SUBJECTS, NATS_BACKOFF, type EventKind } from '@gotalt/messaging';
import type { NatsConnection } from '@nats-io/transport-node';
import { z } from 'zod';
import { GotAltError } from './errors';

export interface EventOptions {
  /**
   * NATS remembers under this name which events have been handled. Replicas that share a name share the events, and a
   * new name begins with the oldest that is kept.
   */
  name: string;
  /** Events of other kinds count as handled. By default, every kind. */
  kinds?: readonly EventKind[];
  /** How many events may be in hand at once. By default, one. */
  concurrency?: number;
  /** Ends the reading, once the events in hand are handled. */
  signal?: AbortSignal;
  /** Told of each failure of the handler or of NATS, after which reading goes on. By default, a process warning. */
  onError?: (error: unknown) => void;
}

/** Called at least once for each event, so drop repeats by `eventId`. If it throws, the event comes again later. */
export type EventHandler = (event: MonitorEvent) => Promise<void> | void;

const optionsSchema = z.object({
  name: z.string().regex(/^[\w-]{1,64}$/, 'Use 1 to 64 letters, digits, - and _'),
  kinds: z
    .array(z.enum(Object.keys(EVENT_SUBJECTS)))
    .min(1)
    .optional(),
  concurrency: z.int().min(1).optional(),
});

const warn = (error: unknown): void => process.emitWarning(error instanceof Error ? error : String(error));

/** Waits for NATS if it is down from the first, as it does through any later outage. */
export async function readEvents(
  connect: () => Promise<NatsConnection>,
  options: EventOptions & { signal: AbortSignal },
  handler: EventHandler,
): Promise<void> {
  const [fault] = optionsSchema.safeParse(options).error?.issues ?? [];
  if (fault) throw new GotAltError('invalid-argument', `${fault.path.join('.')}: ${fault.message}.`);
  const { name, kinds, concurrency = 1, signal, onError = warn } = options;

  const nats = await retry(async () => (signal.aborted ? undefined : connect()), {
    ...NATS_BACKOFF,
    ifError(error) {
      onError(error);
      return true;
    },
  });
  if (!nats) return;

  await consumeEvents(nats, {
    durable: name,
    concurrency,
    onError,
    stopping: signal,
    watchdog: new Watchdog(),
    async handle(event) {
      if (!kinds || kinds.some((kind) => event[kind])) await handler(event);
    },
  });
}
