import { setTimeout as delay } from 'node:timers/promises';
import { AckPolicy, jetstreamManager, type Consumer, type JetStreamManager, type JsMsg } from '@nats-io/jetstream';
import { nanos, type NatsConnection } from '@nats-io/transport-node';

/** A message whose holder has been silent for this long goes to another replica. */
const ACK_WAIT_MS = 15_000;
const HEARTBEAT_MS = ACK_WAIT_MS / 5;

/** A pull is always left to run out, since a cancelled one can strand a message. So this is how long stopping takes. */
const PULL_MS = 1000;
const RETRY_MS = 500;

export interface Pull {
  stream: string;
  /** Replicas that share this name share the messages. */
  durable: string;
  /** Runs first, and again after each failure, in case NATS has come back empty. */
  prepare?: (manager: JetStreamManager) => Promise<void>;
  /** Waits until there is room, and says for how many messages. */
  room: () => Promise<number>;
  /** The message is acknowledged once this resolves. If it throws, the message is delivered again later. */
  handle: (message: JsMsg) => Promise<void>;
  onError: (error: unknown) => void;
  stopping: AbortSignal;
}

/** Takes messages only as there is room for them, through outages, until told to stop; then finishes those in hand. */
export async function pull(nats: NatsConnection, options: Pull): Promise<void> {
  const { handle, room, onError, stopping } = options;
  const inHand = new Map<JsMsg, Promise<void>>();
  const heartbeat = setInterval(() => {
    if (!nats.isClosed()) for (const message of inHand.keys()) message.working();
  }, HEARTBEAT_MS);

  let consumer: Consumer | undefined;
  const stopped = (): boolean => stopping.aborted || nats.isClosed();
  while (!stopped()) {
    try {
      consumer ??= await openConsumer(nats, options);
      const wanted = await room();
      if (stopped()) break;
      for await (const message of await consumer.fetch({ max_messages: wanted, expires: PULL_MS })) {
        const handled = handle(message).then(() => message.ack());
        inHand.set(
          message,
          handled.catch(onError).finally(() => inHand.delete(message)),
        );
      }
    } catch (error) {
      onError(error);
      consumer = undefined;
      await delay(RETRY_MS);
    }
  }
  await Promise.all(inHand.values());
  clearInterval(heartbeat);
}

async function openConsumer(nats: NatsConnection, { stream, durable, prepare }: Pull): Promise<Consumer> {
  const manager = await jetstreamManager(nats, { checkAPI: false });
  await prepare?.(manager);
  const info = await manager.consumers.add(stream, {
    durable_name: durable,
    ack_policy: AckPolicy.Explicit,
    ack_wait: nanos(ACK_WAIT_MS),
    // Each replica bounds what it holds.
    max_ack_pending: -1,
  });
  return manager.jetstream().consumers.getConsumerFromInfo(info);
}
