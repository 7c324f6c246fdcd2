export interface Pair<Item> {
  before: Item;
  now: Item;
}

/** The pairs so far, and what is left of each list. */
export interface Matching<Item> {
  pairs: Pair<Item>[];
  missing: Item[];
  unknown: Item[];
}

/** Something in which two items may agree. Items agree in nothing that is empty. */
export type Key<Item> = (item: Item) => string;

export interface Clue<Item> {
  key: Key<Item>;
  /** What agreeing counts for, if no other item has the same value. */
  weight: number;
}

/** Of many items that share a value, each is compared with this many on either side of its place. */
const REACH = 8;
/** A round pairs about half of a crowd or more, so few are ever run. */
const MAX_ROUNDS = 16;

/** Pairs what is left and has the same key, in order. */
export function pairEqual<Item>(matching: Matching<Item>, key: Key<Item>): Matching<Item> {
  const partners = groupBy(matching.unknown.toReversed(), key);
  const pairs = matching.missing.flatMap((before) => {
    const now = partners.get(key(before))?.pop();
    return now === undefined ? [] : [{ before, now }];
  });
  return withPairs(matching, pairs);
}

/**
 * Pairs what is left, those that agree in most first. As in record linkage, agreeing in a rare value counts for more
 * than agreeing in a common one. The cost of an item does not grow with the number of others.
 */
export function pairLikeliest<Item>(
  start: Matching<Item>,
  clues: readonly Clue<Item>[],
  mayBeOne: (before: Item, now: Item) => boolean,
): Matching<Item> {
  let matching = pairEqual(start, (item) => {
    const values = clues.map(({ key }) => key(item));
    return values.some(Boolean) ? values.join('\n') : '';
  });
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const taken = new Set<Item>();
    const pairs: Pair<Item>[] = [];
    for (const { before, now } of rankedPairs(matching, clues, mayBeOne)) {
      if (taken.has(before) || taken.has(now)) continue;
      taken.add(before).add(now);
      pairs.push({ before, now });
    }
    if (pairs.length === 0) break;
    matching = withPairs(matching, pairs);
  }
  return matching;
}

function rankedPairs<Item>(
  { missing, unknown }: Matching<Item>,
  clues: readonly Clue<Item>[],
  mayBeOne: (before: Item, now: Item) => boolean,
): Pair<Item>[] {
  if (missing.length === 0 || unknown.length === 0) return [];
  const indexes = clues.map(({ key, weight }) => ({
    key,
    weight,
    earlier: groupBy(missing, key),
    later: groupBy(unknown, key),
  }));

  const candidates = new Map(missing.map((before) => [before, new Set<Item>()]));
  for (const { earlier, later } of indexes) {
    for (const [value, group] of earlier) {
      const partners = later.get(value) ?? [];
      group.forEach((before, index) => {
        const place = Math.floor((index * partners.length) / group.length);
        for (const now of partners.slice(Math.max(0, place - REACH), place + REACH + 1))
          candidates.get(before)?.add(now);
      });
    }
  }

  function scoreOf(before: Item, now: Item): number {
    return indexes.reduce((score, { key, weight, earlier, later }) => {
      const value = key(before);
      if (value === '' || value !== key(now)) return score;
      const sharers = Math.max(earlier.get(value)?.length ?? 1, later.get(value)?.length ?? 1);
      return score + weight / Math.sqrt(sharers);
    }, 0);
  }

  return [...candidates]
    .flatMap(([before, partners]) =>
      [...partners].filter((now) => mayBeOne(before, now)).map((now) => ({ before, now, score: scoreOf(before, now) })),
    )
    .sort((one, other) => other.score - one.score);
}

function withPairs<Item>({ pairs, missing, unknown }: Matching<Item>, added: Pair<Item>[]): Matching<Item> {
  const paired = new Set(added.flatMap(({ before, now }) => [before, now]));
  const isLeft = (item: Item): boolean => !paired.has(item);
  return { pairs: [...pairs, ...added], missing: missing.filter(isLeft), unknown: unknown.filter(isLeft) };
}

export function groupBy<Item>(items: Item[], key: Key<Item>): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const value = key(item);
    const group = groups.get(value);
    if (group) group.push(item);
    else if (value !== '') groups.set(value, [item]);
  }
  return groups;
}
