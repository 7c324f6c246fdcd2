import { ServerError, Status } from 'nice-grpc-common';

const MAX_BYTES = 48 * 1024 * 1024;

/** Roughly what a waiting call costs, apart from the image that it may carry. */
const CALL_BYTES = 16 * 1024;

/** Calls wait their turn in memory, some with a whole image in them, so only so many are let in. The rest retry. */
export class Backlog {
  private bytes = 0;

  async admit<T>(carriedBytes: number, work: () => Promise<T>): Promise<T> {
    if (this.bytes >= MAX_BYTES) throw new ServerError(Status.UNAVAILABLE, 'Too many images are waiting.');
    this.bytes += CALL_BYTES + carriedBytes;
    try {
      return await work();
    } finally {
      this.bytes -= CALL_BYTES + carriedBytes;
    }
  }
}
