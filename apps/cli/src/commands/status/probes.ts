import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Finding } from '@gotalt/service-kit';
import { connectGrpc, isReachable } from '@gotalt/service-kit/grpc-client';
import { openRedis } from '@gotalt/service-kit/redis';
import { examineRedis, redisFinding } from '@gotalt/service-kit/redis-health';
import type { GrpcSettings, RedisSettings } from '@gotalt/service-kit/settings';
import { z } from 'zod';
import { healthOf } from './combine';
import type { Health } from './status';

const PATIENCE_MS = 5000;
const POLL_MS = 25;

const readiness = z.object({ ready: z.boolean(), phase: z.string(), waitingFor: z.array(z.string()) });

export async function probeAdminPort(adminUrl: string): Promise<Health> {
  const address = new URL(adminUrl).host;
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    if (!(await fetch(`${adminUrl}/livez`, { signal })).ok) return { state: 'down', address, detail: 'is stuck' };
    const response = await fetch(`${adminUrl}/readyz`, { signal });
    return { ...healthOf(readiness.parse(await response.json())), address };
  } catch {
    return { state: 'down', address, detail: 'does not answer' };
  }
}

/** Connects as a caller would, mutual TLS included, and makes no call. */
export async function probeGrpc(address: string, settings: GrpcSettings): Promise<Health> {
  const { calls, close } = connectGrpc({ name: '', fullName: '', methods: {} }, address, settings);
  const patience = AbortSignal.timeout(PATIENCE_MS);
  while (!isReachable(calls) && !patience.aborted) await sleep(POLL_MS);
  const isUp = isReachable(calls);
  close();
  return isUp ? { state: 'up', address } : { state: 'down', address, detail: 'takes no gRPC connection' };
}

export async function probeRedis(settings: RedisSettings): Promise<Finding> {
  const redis = openRedis(settings, { failFast: true });
  // Only the first error matters.
  redis.on('error', () => undefined);
  try {
    await once(redis, 'ready', { signal: AbortSignal.timeout(PATIENCE_MS) });
    return redisFinding('redis', await examineRedis(redis));
  } catch (error) {
    return {
      part: 'redis',
      state: 'down',
      detail: explain((error as { lastNodeError?: Error }).lastNodeError ?? error),
    };
  } finally {
    redis.disconnect();
  }
}

export function explain(error: unknown): string {
  const { name, message } = error as Error;
  return name === 'AbortError' || !message ? 'does not answer' : message;
}
