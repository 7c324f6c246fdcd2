import { JetStreamApiError } from '@nats-io/jetstream';

export function isApiError(error: unknown, code: number): boolean {
  return error instanceof JetStreamApiError && error.code === code;
}

/** The server's store, or the account's share of it, has no room for a message or for a stream's limit. */
export function isStoreFull(error: unknown): boolean {
  return (
    error instanceof JetStreamApiError &&
    /insufficient (storage )?resources|resource limits exceeded/.test(error.message)
  );
}
