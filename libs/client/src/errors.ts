/**
 * `queue-full`: not accepted; try later. `too-large`: not accepted; send less. `unavailable`: NATS did not answer,
 * so send the same request id again. `no-result`: accepted, but nothing had run it by its deadline.
 */
export type ClientErrorCode = 'queue-full' | 'too-large' | 'unavailable' | 'no-result';

export class ClientError extends Error {
  override readonly name = 'ClientError';

  constructor(
    readonly code: ClientErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
