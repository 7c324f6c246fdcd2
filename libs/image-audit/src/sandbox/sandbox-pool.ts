import { Slots } from '@gotalt/flow-control';
import { Sandbox, type Run, type SandboxOptions } from './sandbox';

export interface PoolOptions extends SandboxOptions {
  processes: number;
  /** For one job, once it has a process. */
  timeoutMs: number;
}

/** Runs jobs in a bounded number of child processes, which start when they are first needed. */
export class SandboxPool<Job extends object, Answer> {
  private readonly slots: Slots;
  private readonly all = new Set<Sandbox<Job, Answer>>();
  private readonly idle: Sandbox<Job, Answer>[] = [];
  private closed = false;

  constructor(private readonly options: PoolOptions) {
    this.slots = new Slots(options.processes);
  }

  /** A job that passes a limit or crashes is a normal answer. It throws if it is cancelled, or no process starts. */
  async run(job: Job, signal: AbortSignal): Promise<Run<Answer>> {
    const release = await this.slots.acquire(signal);
    let sandbox = this.idle.pop();
    try {
      this.refuseIfClosed();
      if (!sandbox?.reusable) {
        if (sandbox) this.all.delete(sandbox);
        sandbox = new Sandbox(this.options);
        this.all.add(sandbox);
        await sandbox.start(signal);
      }
      const run = await sandbox.run(job, this.options.timeoutMs, signal);
      this.refuseIfClosed();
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
