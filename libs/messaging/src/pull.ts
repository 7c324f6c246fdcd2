import { retry } from '@gotalt/flow-control';
import { AckPolicy, type Consumer, type JetStreamManager, type JsMsg } from '@nats-io/jetstream';
import { nanos, type NatsConnection } from '@nats-io/transport-node';
import { Provisioned, provisionStreams, type Streams } from './provisioned';

/** A message whose holder has been silent for this long goes to another replica. */
const ACK_WAIT_MS = 15_000;
const HEARTBEAT_MS = ACK_WAIT_MS / 5;

/** A pull is always left to run out, since a cancelled one can strand a message. So this is how long stopping takes. */
const PULL_MS = 1000;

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
}

/** Takes messages only as there is room for them, through outages, until told to stop; then finishes those in hand. */
export async function pull(nats: NatsConnection, options: Pull): Promise<void> {
  const { streams = provisionStreams(nats, []), handle, room, onError, stopping } = options;
  const consumer = new Provisioned(() => streams.use((manager) => addConsumer(manager, options)));
  const inHand = new Map<JsMsg, Promise<void>>();
  const heartbeat = setInterval(() => {
    if (!nats.isClosed()) for (const message of inHand.keys()) message.working();
  }, HEARTBEAT_MS);
  const stopped = (): boolean => stopping.aborted || nats.isClosed();

  async function takeSome(from: Consumer): Promise<void> {
    const wanted = await room();
    if (stopped()) return;
    for await (const message of await from.fetch({ max_messages: wanted, expires: PULL_MS })) {
      const handled = handle(message).then(() => message.ack());
      inHand.set(
        message,
        handled.catch(onError).finally(() => inHand.delete(message)),
      );
    }
  }

  const ifError = (error: unknown): boolean => {
    onError(error);
    return true;
  };
  while (!stopped()) await retry(async () => stopped() || consumer.use(takeSome), { ...NATS_BACKOFF, ifError });
  await Promise.all(inHand.values());
  clearInterval(heartbeat);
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
