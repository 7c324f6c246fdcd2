import { launchChromium } from '@gotalt/testing/browser';
import { startRawSite } from '@gotalt/testing/raw-site';
import { gatewayTo } from './gateway.spec.helper';
import {
  BEYOND_CHROMIUM,
  BODY,
  ENDED_BY_CLOSING,
  IRREGULAR,
  REGULAR,
  UNFINISHED,
  UNREADABLE,
} from './raw-answers.spec.helper';

let browser, tab, site, nextAnswer;
beforeAll(async () => {
  site = await startRawSite((socket, { path }) =>
    socket.end(
      path.startsWith('/raw') ? nextAnswer : 'HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n<p>',
      'latin1',
    ),
  );
  browser = await launchChromium();
  tab = await browser.newPage();
  await tab.goto(site.url('/', '127.0.0.1'));
});
afterAll(() => Promise.all([browser.close(), site.stop()]));

/** What Chromium and the gateway each read from the same server: undefined if the request failed. */
async function readByBoth(raw) {
  nextAnswer = raw;
  const chromium = await tab.evaluate(
    'fetch("/raw", { cache: "no-store" }).then((answer) => answer.text()).catch(() => undefined)',
  );
  const { failure, text } = await gatewayTo(site).fetch('PURPOSE_ENTERED_PAGE', site.url('/raw'));
  return { chromium, gateway: failure ? undefined : text };
}

it.each(Object.entries({ ...REGULAR, ...IRREGULAR, ...ENDED_BY_CLOSING }))('both read %s', async (_, raw) => {
  expect(await readByBoth(raw)).toEqual({ chromium: BODY, gateway: BODY });
});

it.each(Object.entries(UNFINISHED))('both read the same start of %s', async (_, raw) => {
  const { chromium, gateway } = await readByBoth(raw);
  expect(chromium).toMatch(/^User-agent/);
  expect(gateway).toBe(chromium);
});

it.each(Object.entries(BEYOND_CHROMIUM))('only the gateway reads %s', async (_, raw) => {
  const { chromium, gateway } = await readByBoth(raw);
  expect([chromium === BODY, gateway === BODY]).toEqual([false, true]);
});

it.each(Object.entries(UNREADABLE))('neither reads %s', async (_, [raw]) => {
  const { chromium, gateway } = await readByBoth(raw);
  expect([chromium || undefined, gateway]).toEqual([undefined, undefined]);
});
