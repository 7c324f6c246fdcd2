import { CheckResult, Finding } from '@gotalt/contracts';
import { axeViolations, launchChromium } from '@gotalt/testing/browser';
import { auditPage } from './html';

const MARKUP = `"'></title><marquee onstart="x">${'long'.repeat(40)}</marquee>`;

const finding = Finding.create({ rule: MARKUP, message: MARKUP, snippet: MARKUP, advice: MARKUP, wcag: [MARKUP] });
const issues = Array(8).fill({ finding, pageCount: 5000, pages: [{ path: MARKUP, line: 3 }] });
const list = {
  counts: { error: 300, warning: 0, review: 0 },
  byRule: () => [{ rule: MARKUP, level: 'error', total: 300, issues }],
};
const html = auditPage({
  result: CheckResult.create({
    pages: [{ status: 'CHECK_STATUS_COMPLETED' }, { reason: 'not-html', message: MARKUP }],
    notes: [MARKUP],
  }),
  changes: {
    added: list,
    newlyDetected: list,
    fixed: list,
    known: list,
    pagesAdded: 1,
    pagesGone: 1,
    otherEdition: true,
  },
});

let browser;
beforeAll(async () => (browser = await launchChromium()));
afterAll(() => browser.close());

it.each([
  ['light', 1200],
  ['dark', 320],
])('passes axe-core, fits the screen and keeps markup as text: %s, %d px', async (colorScheme, width) => {
  const page = await browser.newPage({ colorScheme, viewport: { width, height: 800 } });
  await page.setContent(html);
  await page.locator('details').evaluateAll((all) => all.forEach((details) => (details.open = true)));
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
  expect(await page.locator('marquee').count()).toBe(0);
  expect(await page.locator('code').first().textContent()).toBe(MARKUP);
});
