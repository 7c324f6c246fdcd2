// Calls to the running gateways, in plain NATS, which works while JetStream's store is full.
import type { NatsConnection } from '@nats-io/transport-node';
import { z } from 'zod';
import { entrySchema, type Entry } from './entry';

const TAKE_SUBJECT = 'gotalt.internal.stops.take';
const UNSTORED_SUBJECT = 'gotalt.internal.stops.unstored';
const PATIENCE = { timeout: 3000 };

/** So that the answer fits one message. */
const MAX_UNSTORED = 100;

const receipt = z.object({ inRedis: z.boolean() });

export interface GatewayCalls {
  /** Every gateway obeys the entry from now on, and stores it wherever it can. */
  take(entry: Entry): Promise<z.output<typeof receipt>>;
  /** The entries that NATS has not stored yet. */
  unstored(): Entry[];
}

/** Undefined if no gateway answers. */
export function tellGateways(nats: NatsConnection, entry: Entry): Promise<z.output<typeof receipt> | undefined> {
  return nats
    .request(TAKE_SUBJECT, JSON.stringify(entry), PATIENCE)
    .then((reply) => receipt.parse(reply.json()))
    .catch(() => undefined);
}

export function askForUnstored(nats: NatsConnection): Promise<Entry[]> {
  return nats
    .request(UNSTORED_SUBJECT, '', PATIENCE)
    .then((reply) => z.array(entrySchema).parse(reply.json()))
    .catch(() => []);
}

export function serveGatewayCalls(nats: NatsConnection, calls: GatewayCalls, onError: (error: unknown) => void): void {
  function serve(subject: string, answer: (text: string) => unknown): void {
    nats.subscribe(subject, {
      callback(error, message) {
        if (error) {
          onError(error);
          return;
        }
        Promise.resolve(message.string())
          .then(answer)
          .then((reply) => message.respond(JSON.stringify(reply)))
          .catch(onError);
      },
    });
  }
  serve(TAKE_SUBJECT, (text) => calls.take(entrySchema.parse(JSON.parse(text))));
  serve(UNSTORED_SUBJECT, () => calls.unstored().slice(-MAX_UNSTORED));
}
