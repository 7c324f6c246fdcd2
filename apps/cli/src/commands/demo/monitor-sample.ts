import { writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient, type SiteReport } from '@gotalt/client';
import { siteReportPage } from '@gotalt/report';
import type { Environment } from '../../one-process';
import type { SampleSite } from './sample-site';

export const DEMO_ACCOUNT = 'demo';

const POLL_MS = 1000;

const isWaiting = ({ unread }: SiteReport): boolean => unread.some(({ reason }) => reason === 'waiting');

/**
 * Monitors the sample site, and keeps its report in `file` up to date until every page has had its first check.
 * `onWritten` is called once the file exists, since at monitoring's pace those checks take a while.
 */
export async function monitorSample(
  site: SampleSite,
  { env, file, onWritten }: { env: Environment; file: string; onWritten: () => void },
): Promise<void> {
  const client = createClient(env);
  async function writeReport(): Promise<SiteReport> {
    const report = await client.monitoring.siteReport(DEMO_ACCOUNT, site.url);
    await writeFile(file, siteReportPage(report));
    return report;
  }

  try {
    await client.monitoring.addPages(DEMO_ACCOUNT, site.pageUrls);
    let report = await writeReport();
    onWritten();
    while (isWaiting(report)) {
      await sleep(POLL_MS);
      // A service that dies is started again, and the demo goes on.
      report = await writeReport().catch(() => report);
    }
  } finally {
    await client.close();
  }
}
