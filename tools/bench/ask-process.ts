import { fork, type ForkOptions } from 'node:child_process';
import { once } from 'node:events';

export interface AskedProcess<Job, Answer> {
  ask(job: Job): Promise<Answer>;
  stop(): void;
}

/** Starts a script that calls `answerJobs`, so that its processor time is apart from the benchmark's. */
export async function startProcess<Job extends object, Answer>(
  script: string,
  args: string[] = [],
  options: ForkOptions = {},
): Promise<AskedProcess<Job, Answer>> {
  const child = fork('tools/run.mjs', [script, ...args], options);
  const ended = once(child, 'exit').then(() => Promise.reject(new Error(`${script} ended.`)));
  const answer = async (): Promise<Answer> => (await Promise.race([once(child, 'message'), ended]))[0] as Answer;
  await answer();
  return {
    ask(job) {
      child.send(job);
      return answer();
    },
    stop: () => void child.kill(),
  };
}

export function answerJobs(work: (job: never) => Promise<unknown>): void {
  process.on('message', (job) => void work(job as never).then((answer) => process.send?.(answer ?? null)));
  process.send?.('ready');
}
