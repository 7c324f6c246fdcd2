import { createHash } from 'node:crypto';

/** Random choices that a seed repeats. */
export class Dice {
  private bytes = Buffer.alloc(0);
  private rounds = 0;

  constructor(private readonly seed: string) {}

  below(limit: number): number {
    if (this.bytes.length === 0) {
      this.bytes = createHash('shake256', { outputLength: 4096 }).update(`${this.seed} ${this.rounds++}`).digest();
    }
    const value = this.bytes.readUInt32BE();
    this.bytes = this.bytes.subarray(4);
    return value % limit;
  }

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.below(items.length || 1)];
  }

  /** Each item has this chance in a hundred. */
  some<Item>(items: readonly Item[], chance: number): Item[] {
    return items.filter(() => this.percent(chance));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const ranked = items.map((item) => ({ item, rank: this.below(2 ** 30) }));
    return ranked.sort((one, other) => one.rank - other.rank).map(({ item }) => item);
  }

  text(length: number, alphabet = 'abcdefghijklmnopqrstuvwxyz'): string {
    return Array.from({ length }, () => alphabet.charAt(this.below(alphabet.length))).join('');
  }
}
