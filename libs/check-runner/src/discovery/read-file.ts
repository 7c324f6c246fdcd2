import { endingOf, failure, Outcome, SitemapFile, type Failure, type FetchResponse } from '@gotalt/contracts';
import { isSitemap, type SitemapFormat, type SitemapProblem } from '@gotalt/sitemap';
import { readSitemap } from '@gotalt/sitemap/read-sitemap';
import { figure } from '@gotalt/wording';
import type { CheckSession } from '../check-session';

export interface FileTask {
  url: URL;
  maxBytes: number;
  /** Takes one entry, and says whether it was of any use. */
  take(address: string, format: SitemapFormat): boolean;
  hasEnough(): boolean;
}

export interface FileReading {
  file: SitemapFile;
  outcome: Outcome;
}

/** Fetches one sitemap file and hands over its entries as they arrive. */
export function readFile(session: CheckSession, task: FileTask): Promise<FileReading> {
  return session.fetch(task.url, { purpose: 'PURPOSE_SITEMAP' }, (answer) =>
    readAnswer(answer, task, session.limit.signal),
  );
}

/** The gateway reported a failure, so the body's last line may be half an address. */
class BrokenOff extends Error {}

async function readAnswer(
  answer: AsyncIterable<FetchResponse>,
  task: FileTask,
  signal: AbortSignal,
): Promise<FileReading> {
  const file = SitemapFile.create({ url: task.url.href });
  // Stands in for the gateway's own if the reading ends first.
  let outcome = Outcome.create({ finalUrl: task.url.href, httpStatus: 200 });

  async function* body(): AsyncGenerator<Uint8Array> {
    for await (const part of answer) {
      if (part.head) outcome.finalUrl = part.head.finalUrl;
      if (part.outcome) outcome = part.outcome;
      yield part.chunk;
    }
    if (outcome.failure) throw new BrokenOff();
  }

  let failed: Failure | undefined;
  try {
    const { format, problem } = await readSitemap(body(), {
      maxBytes: task.maxBytes,
      signal,
      hasEnough: () => task.hasEnough(),
      onEntry({ address }, entryFormat) {
        file.format = entryFormat;
        file.entries++;
        if (!task.take(address, entryFormat)) file.ignoredEntries++;
      },
    });
    file.format = format;
    failed = faultOf(format, problem, task.maxBytes);
  } catch (error) {
    if (error instanceof BrokenOff) failed = outcome.failure;
    else if (signal.aborted) failed = failure('timeout', 'The check reached its time limit while reading the file.');
    else throw error;
  }
  return { outcome, file: SitemapFile.create({ ...file, ...endingOf(failed), httpStatus: outcome.httpStatus }) };
}

const FLAWS = {
  'too-deep': 'The file nests its elements deeper than a sitemap can.',
  unfinished: 'The file ends in the middle of the sitemap.',
  'damaged-gzip': "The file's gzip compression is damaged or cut short.",
};

function faultOf(format: SitemapFormat, problem: SitemapProblem | undefined, maxBytes: number): Failure | undefined {
  if (format === 'html') return failure('not-sitemap', 'The site sent a web page, not a sitemap.');
  if (problem === 'too-large') {
    return failure('too-large', `The sitemap is larger than the limit of ${figure(maxBytes)} bytes.`);
  }
  if (problem) return failure('not-sitemap', FLAWS[problem]);
  return isSitemap(format)
    ? undefined
    : failure('not-sitemap', 'The file is not a sitemap, a feed or a list of addresses.');
}
