import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { connectGrpc, isReachable } from '@gotalt/service-kit/grpc-client';
import { openRedis } from '@gotalt/service-kit/redis';
import type { GrpcSettings, RedisSettings } from '@gotalt/service-kit/settings';
import { z } from 'zod';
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
    const { ready, phase, waitingFor } = readiness.parse(await response.json());
    if (ready) return { state: 'up', address };
    const isWaiting = phase !== 'stopping' && waitingFor.length > 0;
    return { state: 'not-ready', address, detail: isWaiting ? `waiting for ${waitingFor.join(' and ')}` : phase };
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

export async function probeRedis(settings: RedisSettings): Promise<Health> {
  const address = new URL(settings.GOTALT_REDIS_URL).host;
  const redis = openRedis(settings, { failFast: true });
  // Only the first error matters.
  redis.on('error', () => undefined);
  try {
    await once(redis, 'ready', { signal: AbortSignal.timeout(PATIENCE_MS) });
    await redis.ping();
    return { state: 'up', address };
  } catch (error) {
    return { state: 'down', address, detail: explain(error) };
  } finally {
    redis.disconnect();
  }
}

export function explain(error: unknown): string {
  const { name, message } = error as Error;
  return name === 'AbortError' || !message ? 'does not answer' : message;
}
