import { issuesCsv, siteReportJson, siteReportText, type IssueParts } from '@gotalt/report/site';
import { CommandError, EXIT } from '../../exit';
import { writeCsv, writeOutput } from '../../files';
import { print, printAll, printAside, terminal } from '../../output';
import { readPeriod } from '../../read-period';
import { noteShortHistory } from './changes';
import { withMonitoring, type AccountOptions } from './connect';

export interface SiteReportOptions extends AccountOptions {
  html?: string;
  /** A file, or `-` for standard output. */
  csv?: string;
  since?: string;
  dismissed?: boolean;
}

export async function siteReport(site: string, options: SiteReportOptions): Promise<void> {
  const { account, json, html, csv, dismissed } = options;
  if (json && csv === '-') throw new CommandError(EXIT.usage, 'With --json, give --csv a file to write to.');
  const { sinceMs } = readPeriod(options);
  const since = sinceMs === undefined ? undefined : new Date(sinceMs);

  await withMonitoring(async (monitoring) => {
    const report = await monitoring.siteReport(account, site, { dismissed, since });
    const allIssues = (): IssueParts => monitoring.listAllIssues(account, site, { dismissed });
    if (since) noteShortHistory(report.changes, since);

    // Files come first, because a reader such as `head` ends this process by closing the pipe.
    if (html !== undefined) {
      const { siteReportPage } = await import('@gotalt/report');
      await writeOutput(html, siteReportPage(report));
    }
    if (csv !== undefined && csv !== '-') await writeCsv(csv, issuesCsv(allIssues()));

    if (json) await printAll(siteReportJson(report, allIssues()));
    else if (csv === '-') await printAll(issuesCsv(allIssues()));
    else print(siteReportText(report, terminal()));
  });
  if (html !== undefined) printAside(`The HTML report is in ${html}`);
  if (csv !== undefined && csv !== '-') printAside(`The CSV report is in ${csv}`);
}
