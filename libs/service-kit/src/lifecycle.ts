import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Watchdog } from '@gotalt/flow-control';
import type { Logger } from 'pino';
import type { Finding } from './finding';

const CLOSE_LIMIT_MS = 2000;

type Step = () => unknown;

/** Whether a service is live and ready, and the order in which it stops. */
export class Lifecycle {
  private phase: 'starting' | 'running' | 'stopping' = 'starting';
  private readonly controller = new AbortController();
  private readonly needs = new Map<string, () => boolean>();
  private readonly reports: (() => Finding[])[] = [];
  private readonly drains: Step[] = [];
  private readonly closes: Step[] = [];

  /** Aborted when the service must take no more work. */
  readonly stopping = this.controller.signal;

  readonly watchdog = new Watchdog();

  constructor(private readonly logger: Logger) {
    setMaxListeners(0, this.stopping);
  }

  readyWhen(name: string, isMet: () => boolean): void {
    this.needs.set(name, isMet);
  }

  report(findings: () => Finding[]): void {
    this.reports.push(findings);
  }

  findings(): Finding[] {
    return this.reports.flatMap((findings) => findings());
  }

  onDrain(step: Step): void {
    this.drains.push(step);
  }

  onClose(step: Step): void {
    this.closes.push(step);
  }

  started(): void {
    if (this.phase === 'starting') this.phase = 'running';
  }

  /** False only for what a restart would mend, so never because of an outage elsewhere. */
  liveness(): { live: boolean; stuck: string[] } {
    const stuck = this.watchdog.stuck();
    if (stuck.length > 0) this.logger.error({ stuck }, 'Work is stuck, and needs a restart');
    return { live: stuck.length === 0, stuck };
  }

  readiness(): { ready: boolean; phase: string; waitingFor: string[] } {
    const waitingFor = [...this.needs].filter(([, isMet]) => !isMet()).map(([name]) => name);
    return { ready: this.phase === 'running' && waitingFor.length === 0, phase: this.phase, waitingFor };
  }

  /** Goes unready, stops taking work, finishes what is in hand, and closes. False if work had to be abandoned. */
  async stop({ delayMs, limitMs }: { delayMs: number; limitMs: number }): Promise<boolean> {
    const wasRunning = this.phase === 'running';
    this.phase = 'stopping';
    if (wasRunning) await sleep(delayMs);
    this.controller.abort();

    const drained = await within(limitMs, Promise.all(this.drains.map((step) => this.attempt(step))));
    if (!drained) this.logger.warn({ limitMs }, 'Work in hand did not finish in time');
    for (const step of this.closes.toReversed()) await within(CLOSE_LIMIT_MS, this.attempt(step));
    return drained;
  }

  private async attempt(step: Step): Promise<void> {
    try {
      await step();
    } catch (error) {
      this.logger.warn({ err: error }, 'A step of stopping failed');
    }
  }
}

/** Whether `work` ended, in any way, within the limit. */
export function within(limitMs: number, work: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, limitMs, false);
    void Promise.allSettled([work]).then(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}
