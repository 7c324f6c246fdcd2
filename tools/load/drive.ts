import { setTimeout as delay } from 'node:timers/promises';

/** Runs `count` jobs, `atOnce` at a time: as fast as the system can serve them. */
export async function flatOut<T>(count: number, atOnce: number, job: (index: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  let next = 0;
  async function lane(): Promise<void> {
    while (next < count) {
      const index = next++;
      results[index] = await job(index);
    }
  }
  await Promise.all(Array.from({ length: atOnce }, lane));
  return results;
}

/** Starts jobs at a steady rate, whether or not earlier ones have ended: as visitors arrive. */
export async function atRate<T>(count: number, perSecond: number, job: (index: number) => Promise<T>): Promise<T[]> {
  const began = performance.now();
  const jobs: Promise<T>[] = [];
  for (let index = 0; index < count; index++) {
    const earlyMs = began + (1000 * index) / perSecond - performance.now();
    if (earlyMs > 0) await delay(earlyMs);
    jobs.push(job(index));
  }
  return Promise.all(jobs);
}

export async function elapsedMs(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** The nearest-rank percentile. */
export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}
