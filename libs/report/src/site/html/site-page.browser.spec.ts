import { axeViolations, launchChromium } from '@gotalt/testing/browser';
import { fullSiteReport, issue, siteReport, trend } from '../../../test/site.spec.helper';
import { siteReportPage } from './site-page';

const MARKUP = `javascript:"'></title><marquee onstart="x">${'long'.repeat(40)}</marquee>`;
const large = { errors: 123_456, warnings: 234_567, reviews: 345_678 };

const REPORTS = {
  'a year': fullSiteReport(MARKUP),
  'a quarter': siteReport({ pageCount: 100_000, open: large, trend: trend(13, large), issues: [issue()] }),
  'the first hour': siteReport({ unread: [{ reason: 'waiting', pages: 200 }], trend: trend(1) }),
  'dismissed issues': siteReport({
    listsDismissed: true,
    dismissedIssues: 1,
    issues: [issue({ dismissal: { note: MARKUP } })],
  }),
};

let browser;
beforeAll(async () => (browser = await launchChromium()));
afterAll(() => browser.close());

async function open(name, options = {}) {
  const page = await browser.newPage(options);
  await page.setContent(siteReportPage(REPORTS[name]));
  return page;
}

const narrow = { viewport: { width: 320, height: 800 } };

it.each([
  ['a year', 'light', 1200],
  ['a year', 'dark', 320],
  ['a quarter', 'light', 320],
  ['the first hour', 'light', 320],
  ['dismissed issues', 'dark', 320],
])('passes axe-core and needs no sideways scrolling: %s, %s, %d px', async (name, colorScheme, width) => {
  const page = await open(name, { colorScheme, viewport: { width, height: 800 } });
  await page.locator('details').evaluateAll((all) => all.forEach((details) => (details.open = true)));
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
});

it.each(['a year', 'a quarter'])("keeps the chart's labels apart at 320 px: %s", async (name) => {
  const labels = (await open(name, narrow)).locator('.trend text:visible');
  const boxes = await labels.evaluateAll((all) => all.map((label) => label.getBoundingClientRect().toJSON()));
  const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(boxes.length).toBeGreaterThan(4);
  expect(boxes.filter((box) => boxes.some((other) => overlap(box, other)))).toEqual([]);
});

it('draws each week to scale', async () => {
  const bars = (await open('a year')).locator('.trend .fill-error');
  const heights = await bars.evaluateAll((all) => all.map((bar) => bar.getBBox().height));
  expect(heights).toHaveLength(57);
  expect(heights.at(-1) / heights[0]).toBeCloseTo(40 / 96);
});

it('keeps markup as text, links only to web pages, and shows only thumbnails that it holds', async () => {
  const page = await open('a year');
  expect(await page.locator('marquee, a:not([href^="https:"], [href^="#"])').count()).toBe(0);
  expect(await page.locator('code').first().textContent()).toBe(MARKUP);
  expect(await page.locator('img').evaluateAll((images) => images.map((image) => image.naturalWidth))).toEqual([1]);
});
