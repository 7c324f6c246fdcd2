import type { Logger } from 'pino';

const WARNING_INTERVAL_MS = 60_000;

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

/** For a routine's errors: during an outage every step fails, several times a second. */
export function warnOnceAMinute(logger: Logger, message: string): (error: unknown) => void {
  let warnedAt = 0;
  return (error) => {
    const quiet = Date.now() - warnedAt < WARNING_INTERVAL_MS;
    if (!quiet) warnedAt = Date.now();
    logger[quiet ? 'debug' : 'warn']({ err: error }, message);
  };
}
