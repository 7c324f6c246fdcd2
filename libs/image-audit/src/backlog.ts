import { failure, Outcome } from '@gotalt/contracts';

const MAX_BYTES = 48 * 1024 * 1024;

/** Roughly what a waiting call costs, apart from the image that it may carry. */
const CALL_BYTES = 16 * 1024;

/** Nothing was sent, so the caller may try again as often as it needs to. */
export const TURNED_AWAY = Outcome.create({ failure: failure('interrupted', 'Too many images are waiting.') });

/** Calls wait in memory, some with a whole image in them, so only so many are let in. */
export class Backlog {
  private bytes = 0;

  /** Undefined if there is no room. */
  async admit<T>(carriedBytes: number, work: () => Promise<T>): Promise<T | undefined> {
    if (this.bytes >= MAX_BYTES) return undefined;
    this.bytes += CALL_BYTES + carriedBytes;
    try {
      return await work();
    } finally {
      this.bytes -= CALL_BYTES + carriedBytes;
    }
  }
}
