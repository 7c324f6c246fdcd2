// The child's side of a sandbox. A program imports this first, so that the handlers below are in place while its
// slower packages load.

/** A process says that it is idle once it has started, and again after each job. */
export type ChildMessage<Answer> = { answer: Answer } | { idleBytes: number } | { overMemory: true };

const MEMORY_POLL_MS = 5;

/** `process.exit` would wait for the native threads whose work has to stop. */
const die = (): void => void process.kill(process.pid, 'SIGKILL');

// Ctrl-C signals the whole process group. The parent then finishes the jobs in hand, for which it needs us.
process.on('SIGINT', () => undefined).on('SIGTERM', () => undefined);
process.on('disconnect', die);

/**
 * Does the parent's jobs, one at a time. `work` yields what it knows so far, so that a job that is stopped halfway
 * still has an answer. What it throws is left uncaught: Node prints the stack and exits, and the parent reports both.
 */
export function serveJobs(work: (job: never) => AsyncIterable<unknown>): void {
  const maxBytes = Number(process.argv[2]);
  const send = (message: ChildMessage<unknown>, onSent = (): void => undefined): unknown =>
    process.send?.(message, onSent);

  async function run(job: unknown): Promise<void> {
    // The work is done on other threads, which leaves this one free to watch it.
    const watch = setInterval(() => {
      // The message is how the parent tells this death from a crash.
      if (process.memoryUsage.rss() > maxBytes) send({ overMemory: true }, die);
    }, MEMORY_POLL_MS);
    for await (const answer of work(job as never)) send({ answer });
    clearInterval(watch);
    send({ idleBytes: process.memoryUsage.rss() });
  }

  process.on('message', (job) => void run(job));
  send({ idleBytes: process.memoryUsage.rss() });
}
