import { axeViolations, launchChromium } from '@gotalt/testing/browser';
import { blocked, discovered, full, poisoned, result } from '../../../test/results.spec.helper';
import { renderHtmlReport } from './render-html-report';

let browser;
beforeAll(async () => (browser = await launchChromium()));
afterAll(() => browser.close());

async function open(source, options = {}) {
  const page = await browser.newPage(options);
  await page.setContent(renderHtmlReport(source));
  await page.locator('details').evaluateAll((all) => all.forEach((details) => (details.open = true)));
  return page;
}

it.each([
  ['a deep audit', 'light', 1200, full],
  ['a deep audit', 'dark', 320, full],
  ['sitemap discovery', 'dark', 1200, discovered],
  ['a blocked check', 'light', 320, result(blocked)],
])('passes axe-core and needs no sideways scrolling: %s, %s, %d px', async (_, colorScheme, width, source) => {
  const page = await open(source, { colorScheme, viewport: { width, height: 800 } });
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
});

it('has a policy that admits its own style sheet and thumbnails, and no script', async () => {
  const page = await open(full);
  expect(await page.evaluate('getComputedStyle(document.body).margin')).toBe('0px');
  expect(await page.evaluate('document.querySelector("img").naturalWidth')).toBe(1);
  await page.evaluate('document.body.append(Object.assign(document.createElement("script"), { text: "ran = 1" }))');
  expect(await page.evaluate('typeof ran')).toBe('undefined');
});

it("keeps a site's markup as text", async () => {
  const markup = `https://a.test/"'></title></style><marquee onstart="x">hi</marquee>`;
  const page = await open(poisoned({ ...full, discovery: discovered.discovery }, markup));
  expect(await page.locator('marquee, [onstart]').count()).toBe(0);
  expect(await page.locator('h2').first().textContent()).toBe(markup);
  expect(await page.title()).toContain(markup);
});

it('would hear from axe-core if there were a fault', async () => {
  const page = await open(full);
  await page.evaluate('document.querySelector("img").removeAttribute("alt")');
  expect(await axeViolations(page)).toEqual([expect.stringMatching(/^image-alt/)]);
});
