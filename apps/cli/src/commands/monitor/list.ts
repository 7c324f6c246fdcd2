import type { ListPagesResponse, MonitoredPage, MonitoredSite } from '@gotalt/contracts';
import { print, printAside, printJson } from '../../output';
import { withMonitoring, type AccountOptions } from './connect';
import { pageLines, siteLine, totalLine } from '@gotalt/report/monitoring';

export interface ListOptions extends AccountOptions {
  site?: string;
  limit?: number;
  after?: string;
}

export async function list({ account, site, limit, after, json }: ListOptions): Promise<void> {
  const pages: MonitoredPage[] = [];
  const sites = new Map<string, MonitoredSite>();
  let last: ListPagesResponse | undefined;

  await withMonitoring(async (monitoring) => {
    const parts =
      limit === undefined && after === undefined
        ? monitoring.listAll(account, { site })
        : [await monitoring.list(account, { site, pageSize: limit, pageToken: after })];
    for await (const part of parts) {
      if (json) pages.push(...part.pages);
      else printPart(part, sites);
      for (const each of part.sites) sites.set(each.site, each);
      last = part;
    }
  });

  const { pageCount = 0, nextPageToken = '' } = last ?? {};
  if (json) {
    printJson({ pageCount, pages, sites: [...sites.values()], ...(nextPageToken && { nextPageToken }) });
    return;
  }
  print(totalLine(pageCount));
  if (nextPageToken) printAside(`There are more. Go on with --after ${nextPageToken}`);
}

/** A site that an earlier part began gets no second heading. */
function printPart({ pages, sites }: ListPagesResponse, begun: ReadonlyMap<string, unknown>): void {
  const headings = new Map(sites.filter(({ site }) => !begun.has(site)).map((each) => [each.site, siteLine(each)]));
  const lines = pages.flatMap((page) => {
    const heading = headings.get(page.site);
    headings.delete(page.site);
    return heading === undefined ? pageLines(page) : [heading, ...pageLines(page)];
  });
  if (lines.length > 0) print(lines.join('\n'));
}

export async function count({ account, json }: AccountOptions): Promise<void> {
  const pageCount = await withMonitoring((monitoring) => monitoring.count(account));
  if (json) printJson({ pageCount });
  else print(String(pageCount));
}
