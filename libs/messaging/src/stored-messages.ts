import { SECOND_MS } from '@gotalt/crawl-policy';
import { jetstream, type Consumer, type JsMsg, type OrderedConsumerOptions } from '@nats-io/jetstream';
import { TimeoutError, type NatsConnection } from '@nats-io/transport-node';

const CONSUMER_ATTEMPTS = 7;
const BATCH_TIMEOUT_MS = 5000;

type Selection = Partial<Pick<OrderedConsumerOptions, 'filter_subjects' | 'opt_start_time' | 'opt_start_seq'>>;

/** Oldest first. It ends with what was stored when it began, however busy the stream is. */
export async function* storedMessages(
  nats: NatsConnection,
  stream: string,
  { batchSize, ...selection }: Selection & { batchSize: number },
): AsyncGenerator<JsMsg> {
  const consumer = await openConsumer(nats, stream, selection);
  try {
    let left = (await consumer.info(true)).num_pending;
    while (left > 0) {
      const before = left;
      const batch = await consumer.fetch({ max_messages: Math.min(left, batchSize), expires: BATCH_TIMEOUT_MS });
      for await (const message of batch) {
        left = Math.min(left - 1, message.info.pending);
        yield message;
      }
      // Either the rest has aged out meanwhile, or NATS has gone and this throws.
      if (left === before) left = Math.min(left, (await consumer.info()).num_pending);
    }
  } finally {
    // If this fails, NATS drops the idle consumer by itself.
    void consumer.delete().catch(() => undefined);
  }
}

/** Before NATS 2.12, a cluster may place a consumer on a server that is down, and never answer (nats-server #7165). */
async function openConsumer(nats: NatsConnection, stream: string, selection: Selection): Promise<Consumer> {
  for (let attempt = 1; ; attempt++) {
    try {
      // A copy, because the client writes the consumer's name into it, and one name always goes to the same server.
      return await jetstream(nats, { timeout: attempt * SECOND_MS }).consumers.get(stream, { ...selection });
    } catch (error) {
      if (!(error instanceof TimeoutError) || attempt === CONSUMER_ATTEMPTS) throw error;
    }
  }
}
