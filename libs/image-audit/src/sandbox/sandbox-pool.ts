import { traceWait } from '@gotalt/tracing';
import { Sandbox, type Run, type SandboxOptions } from './sandbox';
import { Shares, type Tenant } from './shares';

/** A job is slow if it takes this part of its time limit. */
const SLOW_SHARE = 1 / 4;

export interface PoolOptions extends SandboxOptions {
  processes: number;
  /** For one job, once it has a process. */
  timeoutMs: number;
}

/** Runs jobs in a bounded number of child processes, which start when they are first needed. */
export class SandboxPool<Job extends object, Answer> {
  private readonly shares: Shares;
  private readonly all = new Set<Sandbox<Job, Answer>>();
  private readonly idle: Sandbox<Job, Answer>[] = [];
  private closed = false;

  constructor(private readonly options: PoolOptions) {
    this.shares = new Shares(options.processes);
  }

  /** A job that passes a limit or crashes is a normal answer. It throws if it is cancelled, or no process starts. */
  async run(job: Job, tenant: Tenant, signal: AbortSignal): Promise<Run<Answer>> {
    const { timeoutMs } = this.options;
    const release = await traceWait('an image process', this.shares.acquire(tenant, signal));
    let sandbox: Sandbox<Job, Answer> | undefined;
    try {
      sandbox = await traceWait('an image process to start', this.take(signal));
      const began = performance.now();
      const run = await sandbox.run(job, timeoutMs, signal).finally(() => {
        if (performance.now() - began > timeoutMs * SLOW_SHARE) this.shares.noteSlow(tenant.site);
      });
      this.refuseIfClosed();
      // The job that cost a process waits for the next one to start, and not whoever comes after it.
      if (run.stopped) this.putAway(await this.start(signal));
      return run;
    } finally {
      if (sandbox) this.putAway(sandbox);
      release();
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.all].map((sandbox) => sandbox.close()));
  }

  private async take(signal: AbortSignal): Promise<Sandbox<Job, Answer>> {
    this.refuseIfClosed();
    const sandbox = this.idle.pop();
    if (sandbox?.reusable) return sandbox;
    if (sandbox) this.all.delete(sandbox);
    return this.start(signal);
  }

  private async start(signal: AbortSignal): Promise<Sandbox<Job, Answer>> {
    const sandbox = new Sandbox<Job, Answer>(this.options);
    this.all.add(sandbox);
    await sandbox.start(signal).catch((error: unknown) => {
      this.all.delete(sandbox);
      throw error;
    });
    return sandbox;
  }

  private putAway(sandbox: Sandbox<Job, Answer>): void {
    if (sandbox.reusable) {
      this.idle.push(sandbox);
    } else {
      sandbox.stop();
      this.all.delete(sandbox);
    }
  }

  private refuseIfClosed(): void {
    if (this.closed) throw new Error('The image service is closed.');
  }
}
