import { text } from 'node:stream/consumers';
import { ResearchSite } from '@gotalt/contracts';
import Papa from 'papaparse';
import { prospectsCsv, reportJson } from './exports';

async function* listed(...sites) {
  yield* sites.map((site) => ResearchSite.create(site));
}

it("keeps a site's text from being a formula or a terminal command, and returns the list's own cells", async () => {
  const site = {
    site: 'a.test',
    row: { cells: ['Two\nlines, "quoted"', 'won'] },
    status: 'CHECK_STATUS_COMPLETED',
    evidence: { finding: { snippet: '=HYPERLINK("x")', selector: '\n@x', message: '\x1b[2J' } },
  };
  const csv = await text(prospectsCsv(['Note', 'status'], listed(site, { site: 'b.test', row: { cells: ['', ''] } })));
  expect(Papa.parse(csv, { header: true, skipEmptyLines: true }).data).toMatchObject([
    {
      element: `'=HYPERLINK("x")`,
      selector: "' @x",
      finding: '\uFFFD[2J',
      status: 'checked',
      errors: '0',
      Note: 'Two\nlines, "quoted"',
      'status (list)': 'won',
    },
    { site: 'b.test', status: 'not checked', errors: '' },
  ]);
});

it.each([[[]], [[{ site: 'a.test', message: '\u009b' }, { site: 'b.test' }]]])('writes JSON of %j', async (sites) => {
  const json = await text(reportJson({ repeats: 1 }, listed(...sites)));
  expect(JSON.parse(json)).toMatchObject({ repeats: 1, sites });
  expect(json).not.toContain('\u009b');
});
