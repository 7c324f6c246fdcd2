import type { Redis } from 'ioredis';

/** Sent when there are this many, so that Redis works on them while the next are being made. */
const MOST_AT_ONCE = 32;

/**
 * Sends the commands of one turn of the event loop in a few writes, since a write costs more than a command does.
 * ioredis's own `enableAutoPipelining` makes one Pipeline of them, which on a Cluster follows MOVED and ASK only if all of
 * its writes were redirected alike. Here each command keeps its own redirects and its own time limit.
 */
export function pipelineWrites(redis: Redis): void {
  redis.on('connect', () => {
    const { stream } = redis;
    const write = stream.write.bind(stream);
    let waiting = 0;
    const flush = (): void => {
      waiting = 0;
      stream.uncork();
    };
    stream.write = (command: string | Uint8Array): boolean => {
      if (waiting++ === 0) {
        stream.cork();
        process.nextTick(flush);
      }
      const hasRoom = write(command);
      if (waiting === MOST_AT_ONCE) flush();
      return hasRoom;
    };
  });
}
