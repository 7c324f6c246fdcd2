import { retry, type Watchdog } from '@gotalt/flow-control';
import { AckPolicy, type Consumer, type JetStreamManager, type JsMsg } from '@nats-io/jetstream';
import { nanos, type NatsConnection } from '@nats-io/transport-node';
import { acknowledge } from './acknowledge';
import { measured } from './measured';
import { Provisioned, provisionStreams, type Streams } from './provisioned';

/** A message whose holder has been silent for this long goes to another replica. */
const ACK_WAIT_MS = 15_000;
const HEARTBEAT_MS = ACK_WAIT_MS / 5;

/** A pull is always left to run out, since a cancelled one can strand a message. So this is how long stopping takes. */
const PULL_MS = 1000;

/**
 * NATS drops a connection with 64 MiB waiting to be written to it, and the messages lost then count as delivered.
 * A message may be 1 MiB, and the client cannot limit a pull by both count and size.
 */
const MOST_PER_PULL = 32;

/** The client stops timing a pull when its connection drops, and may then wait for ever. */
const PULL_LIMIT_MS = 10_000;

/** Far longer than the time limits of the calls in any one step. */
export const STUCK_MS = 120_000;

export const NATS_BACKOFF = { firstDelayMs: 200, longestDelayMs: 1000 } as const;

export interface Pull {
  stream: string;
  /** Replicas that share this name share the messages. */
  durable: string;
  /** Makes the stream, if that is this service's job. */
  streams?: Streams;
  /** Waits until there is room, and says for how many messages. */
  room: () => Promise<number>;
  /** The message is acknowledged once this resolves. If it throws, the message is delivered again later. */
  handle: (message: JsMsg) => Promise<void>;
  onError: (error: unknown) => void;
  stopping: AbortSignal;
  /** Watches the loop. Whoever handles the messages watches that. */
  watchdog: Watchdog;
}

/** Takes messages only as there is room for them, through outages, until told to stop; then finishes those in hand. */
export function pull(nats: NatsConnection, options: Pull): Promise<void> {
  return options.watchdog.watch(`reading ${options.stream}`, STUCK_MS, (alive) =>
    pullUntilStopped(nats, options, alive),
  );
}

async function pullUntilStopped(nats: NatsConnection, options: Pull, alive: () => void): Promise<void> {
  const { streams = provisionStreams(nats, []), room, onError, stopping } = options;
  const handle = measured(options.stream, options.handle);
  const consumer = new Provisioned(() => streams.use((manager) => addConsumer(manager, options)));
  const inHand = new Map<JsMsg, Promise<void>>();
  const heartbeat = setInterval(() => {
    // Messages in hand are a good reason to wait for room.
    if (inHand.size > 0) alive();
    if (!nats.isClosed()) for (const message of inHand.keys()) message.working();
  }, HEARTBEAT_MS);
  const stopped = (): boolean => stopping.aborted || nats.isClosed();

  async function takeSome(from: Consumer): Promise<void> {
    const wanted = Math.min(await room(), MOST_PER_PULL);
    if (stopped()) return;
    const messages = await from.fetch({ max_messages: wanted, expires: PULL_MS });
    const limit = setTimeout(() => messages.stop(new Error('NATS did not end a pull.')), PULL_LIMIT_MS);
    try {
      for await (const message of messages) take(message);
    } finally {
      clearTimeout(limit);
    }
  }

  function take(message: JsMsg): void {
    const takenAtMs = performance.now();
    const handled = handle(message).then(() => acknowledge(nats, message, performance.now() - takenAtMs));
    inHand.set(
      message,
      handled.catch(onError).finally(() => inHand.delete(message)),
    );
  }

  async function turn(): Promise<void> {
    alive();
    if (!stopped()) await consumer.use(takeSome);
  }

  const ifError = (error: unknown): boolean => {
    onError(error);
    return true;
  };
  while (!stopped()) await retry(turn, { ...NATS_BACKOFF, ifError });
  await Promise.all(inHand.values());
  clearInterval(heartbeat);
  if (!stopping.aborted) throw new Error('The connection to NATS was closed for good.');
}

async function addConsumer(manager: JetStreamManager, { stream, durable }: Pull): Promise<Consumer> {
  const info = await manager.consumers.add(stream, {
    durable_name: durable,
    ack_policy: AckPolicy.Explicit,
    ack_wait: nanos(ACK_WAIT_MS),
    // Each replica bounds what it holds.
    max_ack_pending: -1,
  });
  return manager.jetstream().consumers.getConsumerFromInfo(info);
}
