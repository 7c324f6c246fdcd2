import { SiteDigest, SyncSiteResponse } from '@gotalt/contracts';
import { poisoned } from '../../test/results.spec.helper';
import { changes, fullSiteReport, issue, siteReport, trend } from '../../test/site.spec.helper';
import { changesText, digestText, issuesCsv, siteReportJson, siteReportText, syncText } from '.';
import { groupIssues } from './group-issues';
import { siteVerdict } from './wording';

const WIDE = { columns: 110, color: false };
const unwrapped = (text) => text.replace(/\s+/g, ' ');

async function joined(pieces) {
  let text = '';
  for await (const piece of pieces) text += piece;
  return text;
}

describe('the verdict', () => {
  const unread = (reason, pages) => ({ unread: [{ reason, pages }] });

  it.each([
    [{}, 'good', 'No open issues on the 200 pages that were read.', ''],
    [
      unread('waiting', 200),
      'warning',
      'No page has been read yet.',
      '200 of 200 pages are waiting for a first check.',
    ],
    [unread('tls', 200), 'warning', 'No page was read, so nothing is known.', '200 of 200 pages were not read.'],
    [unread('tls', 1), 'warning', 'No open issues on the 199 pages that were read.', '1 of 200 pages was not read.'],
    [{ images: 9, imagesSeen: 6 }, 'review', expect.any(String), '3 images are still to be inspected.'],
    [{ open: { errors: 1 }, gonePages: 2 }, 'error', '1 open issue: 1 error.', '2 pages are gone.'],
  ])('is good only if everything was seen: %j', (fields, tone, text, caveats) => {
    expect(siteVerdict(siteReport(fields))).toEqual({ tone, text, caveats });
  });
});

it('groups only issues that are equal in rule and rank', () => {
  const issues = [
    issue({ id: 'a', pageCount: 9 }),
    issue({ id: 'b' }),
    issue({ id: 'c', rule: 'link-name' }),
    issue({ id: 'd' }),
    issue({ id: 'e', severity: 'SEVERITY_WARNING' }),
  ];
  expect(groupIssues(issues).map((group) => group.map(({ id }) => id).join(''))).toEqual(['a', 'bd', 'c', 'e']);
});

describe('as text', () => {
  it.each([
    '8 new issues, 1 fixed, 1 newly detected.',
    '… and 7 more issues',
    'Fixed 5 Jan 2027, on 200 pages',
    'Open issues are down to 71, from 127 in the week of 8 Dec 2025.',
    '… and 197 more pages → Say what the image shows',
    '… and 68 more issues.',
    '12 pages. robots.txt does not allow it. https://shop.test/checkout/',
    '512 of 640 images have been inspected.',
    'base64,…">',
  ])('says %j', (words) => {
    expect(unwrapped(siteReportText(fullSiteReport(), WIDE))).toContain(words);
  });

  it('claims no trend in the first week', () => {
    expect(siteReportText(siteReport({ trend: trend(1) }), WIDE)).toContain('no trend yet');
  });

  it("lets no site's text steer the terminal", () => {
    const text = '\x1b[2J\r\u009b\u202e';
    const report = fullSiteReport(text);
    const sync = SyncSiteResponse.create({ addedUrls: [''], left: 1, leftUrls: [''], exclusions: [''] });
    const printed = [
      siteReportText(poisoned(report, text), WIDE),
      changesText(report.changes, WIDE),
      digestText(SiteDigest.create({ summary: report, topIssues: report.issues }), WIDE),
      syncText(poisoned(sync, text), WIDE),
    ];
    for (const each of printed) expect(each).toContain('[2J');
    expect(printed.join('').replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  });

  it("names each change's site", () => {
    expect(changesText(changes({ newIssues: [issue({ site: 'elm.test' })] }), WIDE)).toContain('elm.test');
  });
});

describe('as CSV', () => {
  const rowOf = async (fields) => (await joined(issuesCsv([{ issues: [issue(fields)] }]))).split('\r\n')[1];

  it('has a header, and a row for each issue of every part', async () => {
    const csv = await joined(issuesCsv([{ issues: [issue(), issue()] }, { issues: [] }, { issues: [issue()] }]));
    expect(csv).toMatch(
      /^site,id,severity,rule,page_count,.*\r\n(shop.test,3fa2c41b9e07,error,image-alt,1,.*\r\n){3}$/,
    );
  });

  it('keeps formulas as text, and a row on one line', async () => {
    const row = await rowOf({ message: '=1+1', snippet: '<p>\r\n</p>', dismissal: { note: '@SUM(A1)' } });
    expect(row).toMatch(/"'=1\+1".*<p> <\/p>.*"'@SUM\(A1\)",/);
  });

  it.each(['001234567890', '123456e12345'])('keeps a spreadsheet from reading the id %s as a number', async (id) => {
    expect(await rowOf({ id })).toContain(`,'${id},`);
  });
});

it('has every issue as JSON, and writes nothing if the first part cannot be had', async () => {
  const report = fullSiteReport();
  const issues = ['a', 'b', 'c'].map((id) => issue({ id }));
  const parts = [{ issues: issues.slice(0, 2) }, { issues: [] }, { issues: issues.slice(2) }];
  expect(JSON.parse(await joined(siteReportJson(report, parts)))).toEqual({ ...report, issues });

  const failing = { [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(new Error('Down')) }) };
  await expect(siteReportJson(report, failing).next()).rejects.toThrow('Down');
});
