/**
 * `queue-full`: not accepted; try later. `too-large`: not accepted; send less. `unavailable`: NATS did not answer,
 * so send the same request id again.
 */
export type QueueErrorCode = 'queue-full' | 'too-large' | 'unavailable';

export class QueueError extends Error {
  override readonly name = 'QueueError';

  constructor(
    readonly code: QueueErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
