import type { Cluster, Redis } from 'ioredis';

/** After a failure Redis is left alone for this long, so that a frozen one does not delay every decision. */
const REST_MS = 3000;

/** A Redis that the service can do without: while it is down, every command gives undefined. */
export class BestEffortRedis {
  #restUntil = 0;

  constructor(
    private readonly redis: Redis | Cluster,
    private readonly onError: (error: unknown) => void,
  ) {}

  async attempt<T>(command: (redis: Redis | Cluster) => Promise<T>): Promise<T | undefined> {
    if (performance.now() < this.#restUntil) return undefined;
    try {
      return await command(this.redis);
    } catch (error) {
      this.#restUntil = performance.now() + REST_MS;
      this.onError(error);
      return undefined;
    }
  }
}
