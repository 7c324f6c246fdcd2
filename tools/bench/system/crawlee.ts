import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Crawl } from './crawlee-process';

export interface Crawler {
  /** Processor time for a page, in milliseconds. */
  crawl(job: Crawl): Promise<number>;
  stop(): void;
}

export async function startCrawlee(): Promise<Crawler> {
  const child = fork('tools/run.mjs', ['tools/bench/system/crawlee-process.ts']);
  const ended = once(child, 'exit').then(() => Promise.reject(new Error("Crawlee's process ended.")));
  const answer = async (): Promise<unknown> => (await Promise.race([once(child, 'message'), ended]))[0];
  await answer();
  return {
    async crawl(job) {
      child.send(job);
      return Number(await answer());
    },
    stop: () => void child.kill(),
  };
}
