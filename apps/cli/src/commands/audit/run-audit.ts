import { setImmediate } from 'node:timers/promises';
import { CheckResult, endingOf, failure, type PageResult, type Reason } from '@gotalt/contracts';
import type { WcagLevel } from '@gotalt/page-audit';
import type { SiteAudit } from '@gotalt/report/audit';
import type { Progress } from '../../progress';
import { auditFiles } from './audit-files';
import { compareSite } from './baseline/compare-site';
import { readBaseline, type StoredPage } from './baseline/read-baseline';
import type { PageFile } from './find-pages';
import { IssueTally } from './issue-tally';
import { unpack } from './packed';
import { levelNotes, upToLevel } from './wcag-level';

interface RunOptions {
  level?: WcagLevel;
  baseline?: string;
  /** Also return each page's outline, links and alt text. */
  lists: boolean;
  progress: Progress;
}

export type AuditRun = SiteAudit & {
  /** The result's pages in full, unpacked one at a time. */
  wholePages: () => Iterable<PageResult>;
};

export async function runAudit(files: PageFile[], options: RunOptions): Promise<AuditRun> {
  const { level, progress } = options;
  const startedAt = new Date().toISOString();
  // First, so that a bad one is refused at once.
  if (options.baseline !== undefined) progress.update('Reading the baseline');
  const baseline = options.baseline === undefined ? undefined : await readBaseline(options.baseline);
  const audited = await auditFiles(files, options);

  progress.update('Counting the findings');
  const issues = new IssueTally();
  const pages: PageResult[] = [];
  const stored: StoredPage[] = [];
  for (const file of audited) {
    await setImmediate();
    const page = upToLevel(level, unpack(file.page));
    pages.push({ ...page, findings: [], imageCandidates: [], headings: [], links: [], images: [] });
    if (!page.reason) stored.push({ path: page.url, title: page.title, page: file.page });
    if (!baseline) issues.add(page, page.findings);
  }

  const failed = pages.find((page) => page.reason && (stored.length === 0 || !isStrayFile(page)));
  const result = CheckResult.create({
    ...endingOf(failed && failure(failed.reason as Reason, failed.message)),
    notes: [...new Set(audited.flatMap(({ notes }) => notes)), ...levelNotes(level)],
    startedAt,
    finishedAt: new Date().toISOString(),
  });
  return {
    result: { ...result, pages },
    ...(baseline ? { changes: await compareSite(baseline, stored, { level, progress }) } : { issues }),
    *wholePages() {
      for (const { page } of audited) yield upToLevel(level, unpack(page));
    },
  };
}

/** Sites hold files that are HTML only in name, such as a search engine's proof of ownership. They fail no build. */
function isStrayFile({ sitePath, reason }: PageResult): boolean {
  return sitePath !== undefined && reason === 'not-html';
}
