import { QueueError } from '@gotalt/messaging';
import { isOutage } from '@gotalt/service-kit';
import { ClientError as GrpcError, Status, type ClientMiddleware } from 'nice-grpc-common';
import type { LimitedCall } from './calling';
import { CallTimeoutError, ClientError, ServiceError, type ErrorCode } from './errors';

const REFUSALS: Partial<Record<Status, ErrorCode>> = {
  [Status.INVALID_ARGUMENT]: 'invalid-argument',
  [Status.NOT_FOUND]: 'not-found',
  [Status.FAILED_PRECONDITION]: 'failed-precondition',
  [Status.OUT_OF_RANGE]: 'too-large',
  [Status.RESOURCE_EXHAUSTED]: 'too-large',
};

/** A caller's own cancellation passes as it is. */
export const translateGrpcErrors: ClientMiddleware = async function* (call, options) {
  try {
    return yield* call.next(call.request, options);
  } catch (error) {
    if (error instanceof GrpcError) {
      throw new ServiceError(isOutage(error) ? 'unavailable' : (REFUSALS[error.code] ?? 'internal'), error);
    }
    throw (options as Partial<LimitedCall>).timeLimit?.aborted ? new CallTimeoutError(call.method.path, error) : error;
  }
};

export function translateQueueError(error: unknown): never {
  throw error instanceof QueueError ? new ClientError(error.code, error.message, { cause: error.cause }) : error;
}
