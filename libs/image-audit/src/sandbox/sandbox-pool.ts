import { Slots } from '@gotalt/flow-control';
import type { Program } from './host';
import { Sandbox, type Run } from './sandbox';

export interface PoolLimits {
  processes: number;
  /** For one job, once it has a process. */
  timeoutMs: number;
  /** For one process. */
  maxBytes: number;
}

/** Runs jobs in a bounded number of child processes, which start when they are first needed. */
export class SandboxPool<Job extends object, Answer> {
  private readonly slots: Slots;
  private readonly all = new Set<Sandbox<Job, Answer>>();
  private readonly idle: Sandbox<Job, Answer>[] = [];
  private closed = false;

  constructor(
    private readonly program: Program<Job, Answer>,
    private readonly limits: PoolLimits,
  ) {
    this.slots = new Slots(limits.processes);
  }

  /** A job that passes a limit is a normal answer. It throws only when it is cancelled, or when the fault is ours. */
  async run(job: Job, signal: AbortSignal): Promise<Run<Answer>> {
    const release = await this.slots.acquire(signal);
    let sandbox = this.idle.pop();
    try {
      this.refuseIfClosed();
      if (!sandbox?.fit) {
        if (sandbox) this.all.delete(sandbox);
        sandbox = new Sandbox(this.program, this.limits.maxBytes);
        this.all.add(sandbox);
        await sandbox.start(signal);
      }
      const run = await sandbox.run(job, this.limits.timeoutMs, signal);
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
    if (sandbox.fit) {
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
