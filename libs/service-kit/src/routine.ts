/** Repeats a step at an interval, and sooner when woken. Wakes that come during a step count as one. */
export class Routine {
  #woken = false;
  #endRest: (() => void) | undefined;

  constructor(
    private readonly step: () => Promise<void>,
    private readonly intervalMs: number,
  ) {}

  readonly wake = (): void => {
    this.#woken = true;
    this.#endRest?.();
  };

  async run(stopping: AbortSignal, onError: (error: unknown) => void): Promise<void> {
    stopping.addEventListener('abort', this.wake, { once: true });
    while (!stopping.aborted) {
      this.#woken = false;
      await this.step().catch(onError);
      await this.#rest();
    }
  }

  async #rest(): Promise<void> {
    if (this.#woken) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#endRest = resolve;
      timer = setTimeout(resolve, this.intervalMs);
    });
    clearTimeout(timer);
  }
}
