import type { ClientError as GrpcError, Status } from 'nice-grpc-common';

/** Each thing that can go wrong in a call, and whether the same call may work later. */
const RETRYABLE = {
  /** Not accepted, because too many checks are waiting. */
  'queue-full': true,
  /** NATS or a service did not answer, or not in time. The call may have taken effect. */
  unavailable: true,
  /** Accepted, but nothing had run it by its deadline. */
  'no-result': true,
  /** Not accepted. Send less. */
  'too-large': false,
  'invalid-argument': false,
  'not-found': false,
  /** The state of the site or the campaign rules the call out. */
  'failed-precondition': false,
  /** The NATS user may not do this. */
  'permission-denied': false,
  internal: false,
} as const;

export type ErrorCode = keyof typeof RETRYABLE;

/** What the client throws when a call fails, over NATS or gRPC. */
export class GotAltError extends Error {
  readonly retryable: boolean;

  constructor(
    readonly errorCode: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.retryable = RETRYABLE[errorCode];
  }
}

// Callers tell the three kinds below apart by class, `name` and `code`, so each keeps those as it was released.

export type ClientErrorCode = 'queue-full' | 'too-large' | 'unavailable' | 'no-result';

/** A `GotAltError` of the calls that go over NATS. */
export class ClientError extends GotAltError {
  override readonly name = 'ClientError';

  constructor(
    readonly code: ClientErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(code, message, options);
  }
}

/** A gRPC call that failed. It has the fields of nice-grpc's error. */
export class ServiceError extends GotAltError {
  override readonly name = 'ClientError';
  readonly code: Status;
  readonly path: string;
  readonly details: string;

  constructor(errorCode: ErrorCode, cause: GrpcError) {
    super(errorCode, cause.message, { cause });
    ({ code: this.code, path: this.path, details: this.details } = cause);
    // The mark by which `instanceof` knows nice-grpc's error across that library's versions.
    Object.defineProperty(this, '@@nice-grpc:ClientError', { value: true });
  }
}

/** A gRPC call that the client's own time limit ended. */
export class CallTimeoutError extends GotAltError {
  override readonly name = 'AbortError';

  constructor(path: string, cause: unknown) {
    super('unavailable', `${path} did not answer in time.`, { cause });
  }
}
