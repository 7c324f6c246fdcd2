export interface Pair<Item> {
  before: Item;
  now: Item;
}

/** Something by which two items may agree. Items agree in nothing that is empty. */
export type Key<Item> = (item: Item) => string;

/** Items agree in this if they agree in all of these. */
export function allOf<Item>(...keys: Key<Item>[]): Key<Item> {
  return (item) => {
    const values = keys.map((key) => key(item));
    return values.includes('') ? '' : values.join('\n');
  };
}

/** Pairs the items of two lists in steps, the surest first. Each step costs in proportion to what is left. */
export class Matching<Item> {
  readonly pairs: Pair<Item>[] = [];
  private readonly paired = new Set<Item>();

  constructor(
    private readonly before: readonly Item[],
    private readonly now: readonly Item[],
  ) {}

  get missing(): Item[] {
    return this.unpaired(this.before);
  }

  get unknown(): Item[] {
    return this.unpaired(this.now);
  }

  /**
   * Pairs what is left and agrees in `key`. Where several do, each of `preferences` in turn says which go together, and
   * after them their order.
   *
   * @param isEither If given, at least one item of each pair passes it.
   */
  pair(key: Key<Item>, preferences: readonly Key<Item>[] = [], isEither?: (item: Item) => boolean): void {
    this.pairAlike(isEither ? this.missing.filter(isEither) : this.missing, this.unknown, key, preferences);
    if (isEither) this.pairAlike(this.missing, this.unknown.filter(isEither), key, preferences);
  }

  private pairAlike(before: Item[], now: Item[], key: Key<Item>, preferences: readonly Key<Item>[]): void {
    if (before.length === 0 || now.length === 0) return;
    const groups = groupBy(now, key);
    for (const [value, earlier] of groupBy(before, key)) this.pairAll(earlier, groups.get(value) ?? [], preferences);
  }

  /** Leaves items on one side at most. */
  private pairAll(before: Item[], now: Item[], preferences: readonly Key<Item>[]): void {
    if (now.length === 0) return;
    if (before.length + now.length > 2) {
      preferences.forEach((key, index) => {
        this.pairAlike(this.unpaired(before), this.unpaired(now), key, preferences.slice(index + 1));
      });
    }
    const partners = this.unpaired(now);
    this.unpaired(before).forEach((earlier, index) => {
      const partner = partners[index];
      if (partner === undefined) return;
      this.pairs.push({ before: earlier, now: partner });
      this.paired.add(earlier).add(partner);
    });
  }

  private unpaired(items: readonly Item[]): Item[] {
    return items.filter((item) => !this.paired.has(item));
  }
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
