import type { Exit, Run } from './program';

const FIRST_DELAY_MS = 200;
const LONGEST_DELAY_MS = 10_000;
/** A run that lasted this long was not part of a crash loop. */
const STEADY_MS = 10_000;

export interface Watcher {
  onDeath(exit: Exit): void;
  onRecovery(): void;
}

/** A server or service that, once it has been ready, is run again whenever it dies. */
export class Supervised {
  private current: Run | undefined;
  private wanted = false;
  private timer: NodeJS.Timeout | undefined;
  private delayMs = FIRST_DELAY_MS;

  constructor(
    private readonly run: () => Run,
    private readonly watcher: Watcher,
  ) {}

  /** Absent while it is down, and for a container. */
  get pid(): number | undefined {
    return this.current?.pid;
  }

  /** Rejects if the first run ends before it is ready: a wrong setting is not mended by trying again. */
  async start(): Promise<void> {
    this.wanted = true;
    const run = (this.current = this.run());
    await run.ready;
    this.watch(run);
  }

  /** It stays down until `start`. */
  async end(signal: 'SIGTERM' | 'SIGKILL'): Promise<Exit | undefined> {
    this.wanted = false;
    clearTimeout(this.timer);
    const exit = await this.current?.end(signal);
    this.current = undefined;
    return exit;
  }

  private watch(run: Run): void {
    const startedAt = performance.now();
    void run.exited.then((exit) => {
      if (!this.wanted) return;
      this.current = undefined;
      this.watcher.onDeath(exit);
      if (performance.now() - startedAt > STEADY_MS) this.delayMs = FIRST_DELAY_MS;
      this.timer = setTimeout(() => this.runAgain(), this.delayMs);
      this.delayMs = Math.min(2 * this.delayMs, LONGEST_DELAY_MS);
    });
  }

  private runAgain(): void {
    const run = (this.current = this.run());
    this.watch(run);
    run.ready.then(
      () => this.watcher.onRecovery(),
      // `watch` reports the death.
      () => undefined,
    );
  }
}
