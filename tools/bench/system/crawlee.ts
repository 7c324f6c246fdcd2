import { fork } from 'node:child_process';
import type { Crawl } from './crawlee-process';

export interface Crawler {
  /** Processor time for a page, in milliseconds. */
  crawl(job: Crawl): Promise<number>;
  stop(): void;
}

export async function startCrawlee(): Promise<Crawler> {
  const child = fork('tools/run.mjs', ['tools/bench/system/crawlee-process.ts']);
  const answer = (): Promise<unknown> =>
    new Promise((resolve, reject) => {
      child.once('message', resolve).once('exit', () => reject(new Error("Crawlee's process ended.")));
    });
  await answer();
  return {
    async crawl(job) {
      child.send(job);
      return Number(await answer());
    },
    stop: () => void child.kill(),
  };
}
