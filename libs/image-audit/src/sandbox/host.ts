/**
 * Code for a child process. It travels there as source text, so that it needs no file of its own in any bundle.
 * It must therefore refer to nothing outside itself, and gets its packages from `require`.
 *
 * It returns the function that does one job. That function yields what it knows so far, so that a job that is
 * stopped halfway still has an answer.
 */
export type Program<Job, Answer> = (require: NodeJS.Require) => Worker<Job, Answer> | Promise<Worker<Job, Answer>>;

export type Worker<Job, Answer> = (job: Job) => AsyncIterable<Answer>;

/** A process says that it is idle once it has started, and again after each job. */
export type HostMessage<Answer> = { answer: Answer } | { idleBytes: number };

/** The child's side, under the same rules as a program. */
async function host(program: Program<unknown, unknown>, require: NodeJS.Require, maxBytes: number): Promise<void> {
  const send = (message: HostMessage<unknown>): unknown => process.send?.(message);
  // An orderly exit would wait for the very work that has to stop.
  const die = (): unknown => process.kill(process.pid, 'SIGKILL');

  // A signal to the whole process group asks the parent to finish its work, for which it needs us.
  process.on('SIGINT', () => undefined).on('SIGTERM', () => undefined);
  process.on('disconnect', die);

  const work = await program(require);
  const run = async (job: unknown): Promise<void> => {
    // The work is done on other threads, which leaves this one free to watch it.
    const watch = setInterval(() => process.memoryUsage.rss() > maxBytes && die(), 5);
    for await (const answer of work(job)) send({ answer });
    clearInterval(watch);
    send({ idleBytes: process.memoryUsage.rss() });
  };
  process.on('message', (job) => void run(job).catch(die));
  send({ idleBytes: process.memoryUsage.rss() });
}

/** A script for `node --eval` that serves `program`, with the packages that this file can reach. */
export function hostScript<Job, Answer>(program: Program<Job, Answer>, maxBytes: number): string {
  const require = `require('node:module').createRequire(${JSON.stringify(__filename)})`;
  return `(${host.toString()})(${program.toString()}, ${require}, ${maxBytes})`;
}
