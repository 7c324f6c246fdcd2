import { join } from 'node:path';
import type { PageJob, PageReading } from '@gotalt/check-runner';
import { failure } from '@gotalt/contracts';
import { KINDS } from '@gotalt/crawl-policy';
import { Slots } from '@gotalt/flow-control';
import { trace } from '@opentelemetry/api';
import { Piscina } from 'piscina';
import type { Settings } from './settings';

export interface ParseThreads {
  readPage: (job: PageJob) => Promise<PageReading>;
  close: () => Promise<void>;
}

/** Audits pages off the main thread, so that a monstrous one can neither stall heartbeats nor take the service down. */
export function startParseThreads(settings: Settings): ParseThreads {
  const pool = new Piscina<PageJob, PageReading>({
    filename: join(__dirname, 'read-page.thread.js'),
    name: 'readPage',
    minThreads: settings.GOTALT_PARSE_THREADS,
    maxThreads: settings.GOTALT_PARSE_THREADS,
    resourceLimits: { maxOldGenerationSizeMb: settings.GOTALT_PARSE_HEAP_MIB },
    recordTiming: false,
  });
  // Background pages wait here and not in the pool, so that a visitor's page gets the next thread that comes free.
  const background = new Slots(settings.GOTALT_PARSE_THREADS);
  const tracer = trace.getTracer('page-checker');

  return {
    async readPage(job) {
      const release = KINDS[job.kind].queue === 'public' ? undefined : await background.acquire();
      const span = tracer.startSpan('audit page', { attributes: { 'http.response.body.size': job.body.length } });
      try {
        return await pool.run(job);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
        return { failure: failure('too-large', 'The page has too many elements to be checked.') };
      } finally {
        span.end();
        release?.();
      }
    },
    close: () => pool.destroy(),
  };
}
