import { Campaign, MarketReport, ResearchSite } from '@gotalt/contracts';
import { axeViolations, launchChromium } from '@gotalt/testing/browser';
import { marketPage, prospectPage } from './html-report';

const MARKUP = `"'></title><marquee onstart="x">hi</marquee>`;
const PIXEL =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

const checked = (site, thumbnail) =>
  ResearchSite.create({
    site,
    status: 'CHECK_STATUS_COMPLETED',
    finalUrl: `https://${site}/`,
    row: { cells: ['Our private note'] },
    errors: 2,
    evidence: {
      finding: {
        rule: 'link-name',
        severity: 'SEVERITY_ERROR',
        message: MARKUP,
        snippet: MARKUP,
        selector: MARKUP,
        line: 4,
      },
      occurrences: 2,
      thumbnail,
    },
  });

const sites = [
  checked('a.test', PIXEL),
  checked('b.test', 'https://b.test/tracker.png'),
  ResearchSite.create({ site: 'c.test', status: 'CHECK_STATUS_BLOCKED', reason: 'robots-disallowed', message: MARKUP }),
  ResearchSite.create({ site: 'd.test' }),
];
const market = marketPage({
  campaign: Campaign.create({ name: MARKUP, sites: 5, checked: 2, blocked: 1 }),
  market: MarketReport.create({
    measured: 2,
    withErrors: 2,
    failedRules: [
      { name: 'link-name', sites: 2, share: 1 },
      { name: 'image-alt', sites: 1, share: 0.5 },
    ],
    warnedRules: [{ name: 'heading-order', sites: 1, share: 0.5 }],
    altText: { images: 4, imagesWithAlt: 3, share: 0.75, sitesWithAll: 1, sitesWithSome: 1 },
    reasons: [{ name: 'robots-disallowed', sites: 1, share: 1 / 3 }],
  }),
  sites,
});

let browser;
beforeAll(async () => (browser = await launchChromium()));
afterAll(() => browser.close());

async function open(html, options = {}) {
  const page = await browser.newPage(options);
  await page.setContent(html);
  return page;
}

it.each([
  ['the market', 'light', 1200, market],
  ['the market', 'dark', 320, market],
  ['a prospect', 'light', 320, prospectPage(sites[0])],
])('passes axe-core and needs no sideways scrolling: %s, %s, %d px', async (_, colorScheme, width, html) => {
  const page = await open(html, { colorScheme, viewport: { width, height: 800 } });
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
});

it('draws bars to scale, keeps markup as text, and shows only thumbnails that it holds', async () => {
  const page = await open(market);
  const [whole, half] = await page.locator('.chart rect').evaluateAll((bars) => bars.map((bar) => bar.getBBox().width));
  expect(half / whole).toBeCloseTo(0.5);
  expect(await page.locator('marquee').count()).toBe(0);
  expect(await page.locator('code').first().textContent()).toBe(MARKUP);
  expect(await page.locator('img').evaluateAll((images) => images.map((image) => image.naturalWidth))).toEqual([1]);
});

it("keeps the list's own columns from a prospect", async () => {
  const text = await (await open(prospectPage(sites[0]))).locator('main').textContent();
  expect(text).toContain('link-name');
  expect(text).not.toContain('Our private note');
});
