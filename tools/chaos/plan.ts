import { createHash } from 'node:crypto';

export interface Plan {
  /** Settles which checks are sent, and which process is hit when and for how long. The machine's timing is its own. */
  seed: number;
  short: boolean;
}

/** A number from 0 up to 1, which is always the same for one seed and one question. */
export function chance({ seed }: Plan, question: string): number {
  return createHash('sha256').update(`${seed} ${question}`).digest().readUInt32BE() / 2 ** 32;
}

export function choose<T>(items: T[], plan: Plan, question: string): T {
  return items[Math.floor(chance(plan, question) * items.length)] as T;
}

export function shuffled<T>(items: T[], plan: Plan): T[] {
  const ranked = items.map((item, index) => ({ item, rank: chance(plan, `place of ${index}`) }));
  return ranked.sort((one, other) => one.rank - other.rank).map(({ item }) => item);
}
