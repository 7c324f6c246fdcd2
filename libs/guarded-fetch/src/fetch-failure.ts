import type { Failure } from '@gotalt/contracts';

/** Carries a refusal, or a fault of the site, to the end of a fetch, where it becomes the outcome. Any other error is ours. */
export class FetchFailure extends Error {
  constructor(
    readonly failure: Failure,
    options?: ErrorOptions,
  ) {
    super(failure.message, options);
  }
}
