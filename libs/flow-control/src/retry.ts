import { backOff } from 'exponential-backoff';

export interface RetryPolicy<T> {
  /** Each wait is random, from nothing up to a bound. The bound starts here, and doubles up to `longestDelayMs`. */
  firstDelayMs: number;
  longestDelayMs: number;
  /** The first included. By default there is no limit. */
  attempts?: number;
  /** Whether to try again after this error. By default, no. */
  ifError?: (error: unknown) => boolean;
  /** Whether to try again after this result. By default, no. */
  ifResult?: (result: T) => boolean;
}

class UnwantedResult extends Error {
  constructor(readonly result: unknown) {
    super('The result calls for another attempt.');
  }
}

/** Ends as its last attempt did. The jitter keeps replicas that met one outage from all coming back at once. */
export async function retry<T>(attempt: () => Promise<T>, policy: RetryPolicy<T>): Promise<T> {
  const { firstDelayMs, longestDelayMs, attempts = Infinity, ifError, ifResult } = policy;
  try {
    return await backOff(
      async () => {
        const result = await attempt();
        if (ifResult?.(result)) throw new UnwantedResult(result);
        return result;
      },
      {
        jitter: 'full',
        startingDelay: firstDelayMs,
        maxDelay: longestDelayMs,
        numOfAttempts: attempts,
        retry: (error) => error instanceof UnwantedResult || (ifError?.(error) ?? false),
      },
    );
  } catch (error) {
    if (error instanceof UnwantedResult) return error.result as T;
    throw error;
  }
}
