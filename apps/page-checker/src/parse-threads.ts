import { join } from 'node:path';
import { LARGE_PAGE_BYTES, type PageJob, type PageReading } from '@gotalt/check-runner';
import { failure } from '@gotalt/contracts';
import { queueOf, SECOND_MS } from '@gotalt/crawl-policy';
import { Slots } from '@gotalt/flow-control';
import { inSpan, traceWait } from '@gotalt/tracing';
import { Piscina } from 'piscina';
import type { Settings } from './settings';

export interface ParseThreads {
  readPage: (job: PageJob) => Promise<PageReading>;
  close: () => Promise<void>;
}

/** Audits pages off the main thread, so that a monstrous one can neither stall heartbeats nor take the service down. */
export function startParseThreads(settings: Settings): ParseThreads {
  const { GOTALT_PARSE_THREADS: threads, GOTALT_PARSE_HEAP_MIB: heapMib } = settings;
  const startPool = (minThreads: number, maxThreads: number): Piscina<PageJob, PageReading> =>
    new Piscina({
      filename: join(__dirname, 'read-page.thread.js'),
      name: 'readPage',
      minThreads,
      maxThreads,
      idleTimeout: 5 * SECOND_MS,
      resourceLimits: { maxOldGenerationSizeMb: heapMib },
      recordTiming: false,
    });
  const usual = startPool(threads, threads);
  // A large page takes seconds and a great heap. On a thread apart it delays no other, and the memory comes back.
  const large = startPool(0, 1);
  // Background pages wait here and not in the pool, so that a visitor's page gets the next thread that comes free.
  const background = new Slots(threads);

  async function run(job: PageJob): Promise<PageReading> {
    if (job.body.length > LARGE_PAGE_BYTES) return large.run(job);
    if (!queueOf(job.kind).background) return usual.run(job);
    const release = await traceWait('a parsing thread', background.acquire());
    return usual.run(job).finally(release);
  }

  return {
    readPage: (job) =>
      inSpan('audit page', { attributes: { 'http.response.body.size': job.body.length } }, () =>
        run(job).catch((error: unknown) => {
          if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
          return { failure: failure('too-large', 'The page has too many elements to be checked.') };
        }),
      ),
    async close() {
      await Promise.all([usual.destroy(), large.destroy()]);
    },
  };
}
