import type { PauseScope } from '@gotalt/contracts';
import { JetStreamApiCodes, jetstreamManager } from '@nats-io/jetstream';
import type { NatsConnection } from '@nats-io/transport-node';
import { isApiError } from '../api-error';
import { Entries, pauseIn, pauseSubject } from './entry';
import { StopStream } from './stop-stream';

const FRESH_MS = 500;

/**
 * Returns a function that tells an issuer whether its work is paused, and throws while NATS is down. That only saves
 * issuing in vain: it is the gateway that enforces a pause.
 */
export function watchPause(nats: NatsConnection, queue: Exclude<PauseScope, 'all'>): () => Promise<boolean> {
  const scopes = [queue, 'all'] as const;
  // Never forgotten, so that a pause also lasts while NATS is empty.
  const known = new Entries();
  let readAtMs = -Infinity;

  async function read(): Promise<void> {
    const stream = new StopStream(await jetstreamManager(nats, { checkAPI: false }));
    try {
      for (const entry of await Promise.all(scopes.map((scope) => stream.latest(pauseSubject(scope))))) {
        if (entry) known.merge(entry);
      }
    } catch (error) {
      if (!isApiError(error, JetStreamApiCodes.StreamNotFound)) throw error;
    }
    readAtMs = performance.now();
  }

  return async () => {
    if (performance.now() - readAtMs > FRESH_MS) await read();
    return scopes.some((scope) => pauseIn(known, scope));
  };
}
