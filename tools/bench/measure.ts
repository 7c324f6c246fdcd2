/**
 * Processor time of a piece of work in milliseconds, on all threads. A busy machine affects it less than the clock.
 * No collection is forced first: that makes V8 throw away optimised code, which can treble the time.
 */
export async function cpuMs(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** The median processor time of each contender. They take turns, so that a spell of load falls on all alike. */
export async function medianCpuMs<Name extends string>(
  contenders: Record<Name, () => unknown>,
  { rounds = 5, warmUps = 1 } = {},
): Promise<Record<Name, number>> {
  const runs = Object.entries<() => unknown>(contenders).map(([name, work]) => ({ name, work, times: [] as number[] }));
  for (let round = 0; round < warmUps + rounds; round++) {
    for (const { work, times } of runs) times.push(await cpuMs(work));
  }
  return Object.fromEntries(runs.map(({ name, times }) => [name, median(times.slice(warmUps))])) as Record<
    Name,
    number
  >;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
