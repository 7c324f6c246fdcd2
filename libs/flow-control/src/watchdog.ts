interface Watched {
  name: string;
  limitMs: number;
  aliveAtMs: number;
}

/** Notices work that has stopped moving. Work that is only waiting out an outage still shows a sign of life at each try. */
export class Watchdog {
  readonly #watched = new Set<Watched>();

  /** `elapsedMs` is a clock that never steps. */
  constructor(private readonly elapsedMs: () => number = () => performance.now()) {}

  /** The work counts as stuck whenever it has neither ended nor called `alive` for `limitMs`. */
  async watch<T>(name: string, limitMs: number, work: (alive: () => void) => Promise<T>): Promise<T> {
    const watched = { name, limitMs, aliveAtMs: this.elapsedMs() };
    this.#watched.add(watched);
    try {
      return await work(() => void (watched.aliveAtMs = this.elapsedMs()));
    } finally {
      this.#watched.delete(watched);
    }
  }

  stuck(): string[] {
    const silent = [...this.#watched].filter(({ aliveAtMs, limitMs }) => this.elapsedMs() - aliveAtMs > limitMs);
    return [...new Set(silent.map(({ name }) => name))];
  }
}
