// What the benchmarks of the scheduler's own code have in place of NATS and the workers.
import { CheckResult, type CheckRequest, type PageResult } from '@gotalt/contracts';
import { SECOND_MS } from '@gotalt/crawl-policy';
import { openRedis } from '@gotalt/service-kit/redis';
import { startRedis } from '@gotalt/testing';
import type { Redis } from 'ioredis';
import type { SchedulerOptions } from '../../apps/scheduler/src/scheduler';

export type Request = Partial<CheckRequest>;

export function queueInto(requests: Request[]): SchedulerOptions['queue'] {
  return {
    submit: (request) => Promise.resolve(void requests.push(request)),
    storedResult: () => Promise.resolve(undefined),
    eraseResult: () => Promise.resolve(),
    state: () => Promise.resolve({ depth: 0, oldestAgeMs: 0 }),
  };
}

export function resultOf({ requestId, labels, url }: Request, audit: Partial<PageResult>, now: number): CheckResult {
  const [status, time] = ['CHECK_STATUS_COMPLETED' as const, new Date(now).toISOString()];
  const pages = [{ ...audit, url, finalUrl: url, status }];
  return CheckResult.create({ requestId, labels, url, status, pages, pageSentAt: time, finishedAt: time });
}

export interface MeteredRedis {
  redis: Redis;
  url: string;
  cpuMs: () => Promise<number>;
  /** Beyond what it used when empty. */
  bytes: () => Promise<number>;
  stop: () => Promise<void>;
}

export async function startMeteredRedis(): Promise<MeteredRedis> {
  // A rewrite's child would be counted as neither side's time, and fall on whichever size ran next.
  const server = await startRedis({ args: ['--auto-aof-rewrite-percentage', '0'] });
  const redis = openRedis({ GOTALT_REDIS_URL: server.url, GOTALT_REDIS_CLUSTER: false }) as Redis;
  const info = async (field: string): Promise<number> =>
    Number(new RegExp(`^${field}:(.*)`, 'm').exec(await redis.info())?.[1]);
  const emptyBytes = await info('used_memory');
  return {
    redis,
    url: server.url,
    cpuMs: async () => ((await info('used_cpu_user')) + (await info('used_cpu_sys'))) * SECOND_MS,
    bytes: async () => (await info('used_memory')) - emptyBytes,
    async stop() {
      redis.disconnect();
      await server.stop();
    },
  };
}
