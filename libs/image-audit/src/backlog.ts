import { failure, Outcome } from '@gotalt/contracts';
import type { Release } from '@gotalt/flow-control';

const MAX_BYTES = 48 * 1024 * 1024;

/** Roughly what a waiting call costs, apart from the image that it may carry. */
const CALL_BYTES = 16 * 1024;

/** Nothing was sent, so the caller may try again as often as it needs to. */
export const TURNED_AWAY = Outcome.create({ failure: failure('interrupted', 'Too many images are waiting.') });

/** Calls wait in memory, some with a whole image in them, so only so many are let in. */
export class Backlog {
  private bytes = 0;

  /** Undefined if there is no room. */
  enter(carriedBytes: number): Release | undefined {
    if (this.bytes >= MAX_BYTES) return undefined;
    this.bytes += CALL_BYTES + carriedBytes;
    return () => void (this.bytes -= CALL_BYTES + carriedBytes);
  }
}
