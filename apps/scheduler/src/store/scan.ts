import type { RedisClient } from '@gotalt/service-kit';

const STEP = 500;

/** Each member of a sorted set once, a few at a time. Any that is there throughout is given, whatever else changes. */
export async function* scan(redis: RedisClient, key: string): AsyncGenerator<{ member: string; score: number }[]> {
  const seen = new Set<string>();
  let cursor = '0';
  do {
    const [next, scored] = await redis.zscan(key, cursor, 'COUNT', STEP);
    cursor = next;
    const fresh = scored.flatMap((member, at) =>
      at % 2 === 0 && !seen.has(member) ? { member, score: Number(scored[at + 1]) } : [],
    );
    for (const { member } of fresh) seen.add(member);
    yield fresh;
  } while (cursor !== '0');
}
