// The two forms that hold every site. They are written as the sites arrive, since there can be a million.
import { csvLine, type CsvCell } from '@gotalt/address-list/write-csv';
import type { ResearchSite } from '@gotalt/contracts';
import { plainText } from '../plain-text';
import { MAX_CELL_LENGTH, streamedJson } from '../streamed';
import { statusWord } from './wording';

const measured = (site: ResearchSite, count: number): number | undefined =>
  statusWord(site) === 'checked' && site.caveat === '' ? count : undefined;

const COLUMNS: Record<string, (site: ResearchSite) => CsvCell> = {
  site: ({ site }) => site,
  address: ({ row }) => row?.address,
  status: statusWord,
  reason: ({ reason, caveat }) => reason || caveat,
  message: ({ message }) => message,
  page: ({ finalUrl }) => finalUrl,
  errors: (site) => measured(site, site.errors),
  warnings: (site) => measured(site, site.warnings),
  images: (site) => measured(site, site.images),
  images_with_alt: (site) => measured(site, site.imagesWithAlt),
  rule: ({ evidence }) => evidence?.finding?.rule,
  severity: ({ evidence }) => evidence?.finding?.severity.replace('SEVERITY_', '').toLowerCase(),
  occurrences: ({ evidence }) => evidence?.occurrences,
  finding: ({ evidence }) => evidence?.finding?.message,
  advice: ({ evidence }) => evidence?.finding?.advice,
  element: ({ evidence }) => evidence?.finding?.snippet,
  selector: ({ evidence }) => evidence?.finding?.selector,
  line: ({ evidence }) => evidence?.finding?.line || undefined,
  image: ({ evidence }) => evidence?.imageUrl,
  thumbnail: ({ evidence }) => (evidence && evidence.thumbnail.length <= MAX_CELL_LENGTH ? evidence.thumbnail : ''),
};

/** The list's own columns come last, so that ours never move. `own` prepares their cells. */
export async function* prospectsCsv(
  columns: string[],
  sites: AsyncIterable<ResearchSite>,
  own: (cell: string) => string = String,
): AsyncGenerator<string> {
  const distinct = (name: string): string => (Object.hasOwn(COLUMNS, name) ? `${name} (list)` : name);
  let header = csvLine([...Object.keys(COLUMNS), ...columns.map(distinct).map(own)]);
  for await (const site of sites) {
    const found = Object.values(COLUMNS)
      .map((column) => column(site))
      .map((cell) => (typeof cell === 'string' ? plainText(cell) : cell));
    yield header + csvLine([...found, ...(site.row?.cells ?? []).map(own)]);
    header = '';
  }
  yield header;
}

/** One object: the fields of `head`, and then `sites`. */
export function reportJson(head: object, sites: AsyncIterable<ResearchSite>): AsyncGenerator<string> {
  return streamedJson(head, 'sites', sites, (site) => [site]);
}
