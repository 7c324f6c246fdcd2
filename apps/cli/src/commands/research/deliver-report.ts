import type { ResearchClient } from '@gotalt/client/over-grpc';
import type { ResearchSite } from '@gotalt/contracts';
import { plainText } from '@gotalt/report/plain-text';
import { marketText, prospectsCsv, reportJson, SITES_IN_TEXT, siteText } from '@gotalt/report/research';
import { CommandError, EXIT } from '../../exit';
import { writeCsv, writeOutput } from '../../files';
import { print, printAll, printAside } from '../../output';

export interface ReportOptions {
  json?: boolean;
  html?: string;
  /** A file, or true for standard output. */
  csv?: string | true;
  site?: string;
}

export function checkReportOptions({ json, csv }: ReportOptions): void {
  if (json && csv === true) throw new CommandError(EXIT.usage, 'With --json, give --csv a file to write to.');
}

/** `extra` joins the JSON. */
export async function deliverReport(
  research: ResearchClient,
  id: string,
  { json, html, csv, site }: ReportOptions,
  extra: object = {},
): Promise<void> {
  const { campaign, market } = await research.market(id);
  const sites = (): AsyncIterable<ResearchSite> => research.sites(id, site);
  const [prospect] = site === undefined ? [] : await first(1, sites());

  if (html !== undefined) {
    const { marketPage, prospectPage, SITES_ON_PAGE } = await import('@gotalt/report');
    const { RULE_SUMMARIES } = await import('./rule-summaries');
    const page = prospect
      ? prospectPage(prospect)
      : marketPage({ campaign, market, sites: await first(SITES_ON_PAGE, sites()) }, RULE_SUMMARIES);
    await writeOutput(html, page);
    printAside(`Wrote ${html}.`);
  }
  if (typeof csv === 'string') {
    await writeCsv(csv, prospectsCsv(campaign.columns, sites()));
    printAside(`Wrote ${csv}.`);
  }

  if (json) await printAll(reportJson({ campaign, market, ...extra }, sites()));
  else if (csv === true)
    await printAll(prospectsCsv(campaign.columns, sites(), process.stdout.isTTY ? plainText : String));
  else if (prospect) print(siteText(prospect));
  else print(marketText({ campaign, market, sites: await first(SITES_IN_TEXT, sites()) }));
}

async function first<Item>(count: number, items: AsyncIterable<Item>): Promise<Item[]> {
  const taken: Item[] = [];
  for await (const item of items) if (taken.push(item) === count) break;
  return taken;
}
