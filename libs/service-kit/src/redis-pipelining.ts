import type { Redis } from 'ioredis';

/** Sent at this size, so that Redis works on them while the next are being made. */
const FULL_BYTES = 4096;

/**
 * Sends the commands of one turn of the event loop in a few writes, since a write costs more than a command does.
 * ioredis's own `enableAutoPipelining` makes one Pipeline of them, which on a Cluster follows MOVED and ASK only if all of
 * its writes were redirected alike. Here each command keeps its own redirects and its own time limit.
 */
export function pipelineWrites(redis: Redis): void {
  redis.on('connect', () => {
    const { stream } = redis;
    const write = stream.write.bind(stream);
    const flush = (): void => stream.uncork();
    stream.write = (command: string | Uint8Array): boolean => {
      if (!stream.writableCorked) {
        stream.cork();
        process.nextTick(flush);
      }
      const hasRoom = write(command);
      if (stream.writableLength >= FULL_BYTES) flush();
      return hasRoom;
    };
  });
}
