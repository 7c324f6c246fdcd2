import { launchChromium } from '@gotalt/testing/browser';
import { OLD_TLS } from './old-tls.spec.helper';

let browser, tab;
beforeAll(async () => {
  browser = await launchChromium();
  tab = await browser.newPage({ ignoreHTTPSErrors: true });
});
afterAll(() => browser.close());

it.each(Object.entries(OLD_TLS))('Chromium too reads a site with %s', async (_, start) => {
  const site = await start();
  await tab.goto(site.url('/', '127.0.0.1')).finally(() => site.stop());
  expect(await tab.textContent('body')).toBe('Oaks');
});
