import type { RedisClient } from '@gotalt/service-kit';

const STEP = 500;

export interface Scored {
  member: string;
  score: number;
}

/** From a reply that has each member followed by its score. */
export function scored(reply: string[]): Scored[] {
  return reply.flatMap((member, at) => (at % 2 === 0 ? { member, score: Number(reply[at + 1]) } : []));
}

/** Each member of a sorted set once, a few at a time. Any that is there throughout is given, whatever else changes. */
export async function* scan(redis: RedisClient, key: string): AsyncGenerator<Scored[]> {
  const seen = new Set<string>();
  let cursor = '0';
  do {
    const [next, reply] = await redis.zscan(key, cursor, 'COUNT', STEP);
    cursor = next;
    const fresh = scored(reply).filter(({ member }) => !seen.has(member));
    for (const { member } of fresh) seen.add(member);
    yield fresh;
  } while (cursor !== '0');
}
