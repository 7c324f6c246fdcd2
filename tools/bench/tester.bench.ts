// The tester in Chromium, with as much in its boxes as they take.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MAX_INPUT_BYTES } from '@gotalt/robots-tester';
import { launchChromium } from '@gotalt/testing/browser';
import type { Page } from 'playwright-core';
import { elapsedMs, flatOut } from '../load/drive';
import { median } from './measure';
import { generatedSite, SHAPES } from './robots-inputs';
import { printTable, printVerdict } from './table';

const TESTER = pathToFileURL(resolve('dist/web/public/index.html')).href;
const ROUNDS = 5;
const RESULTS_WITHIN_MS = 1000;
/** What the web calls a good response to input (Interaction to Next Paint). */
const KEY_WITHIN_MS = 200;

async function open(page: Page, button: string, text: string): Promise<void> {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button, exact: true }).click(),
  ]);
  await chooser.setFiles({ name: 'saved.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function untilHeading(page: Page, pattern: RegExp): Promise<void> {
  // Not a locator, which looks again only after ever longer pauses.
  const isShown = `${pattern.toString()}.test(document.querySelector('[role=tabpanel]').textContent)`;
  while (!(await page.evaluate(isShown))) await page.evaluate('new Promise(requestAnimationFrame)');
}

async function measure(page: Page, shape: keyof typeof SHAPES): Promise<{ resultsMs: number; keyMs: number }> {
  const { file, addresses } = generatedSite(shape, MAX_INPUT_BYTES - 1024);
  await page.goto(TESTER);
  await open(page, 'Open a list or sitemap', addresses.join('\n'));
  await untilHeading(page, /: 0 of 5,000/);

  // By the page's own clock, so that handing it the file does not count.
  await page.evaluate("addEventListener('change', () => performance.mark('opened'), true)");
  await open(page, 'Open a file', file);
  await untilHeading(page, /: [1-9][\d,]* of 5,000/);
  const resultsMs = await page.evaluate<number>("performance.measure('results', 'opened').duration");

  await page.getByRole('textbox', { name: 'robots.txt', exact: true }).focus();
  const keysMs = await flatOut(20, 1, () =>
    elapsedMs(async () => {
      await page.keyboard.press('#');
      await page.evaluate('new Promise(requestAnimationFrame)');
    }),
  );
  return { resultsMs, keyMs: Math.max(...keysMs) };
}

async function main(): Promise<void> {
  const browser = await launchChromium();
  const rows: [string, number, number][] = [];
  try {
    const page = await browser.newPage();
    for (const shape of Object.keys(SHAPES) as (keyof typeof SHAPES)[]) {
      const runs = await flatOut(ROUNDS, 1, () => measure(page, shape));
      rows.push([shape, median(runs.map(({ resultsMs }) => resultsMs)), median(runs.map(({ keyMs }) => keyMs))]);
    }
  } finally {
    await browser.close();
  }
  printTable(['5 MB of rules, 5,000 addresses', 'Results, ms', 'Slowest of 20 keys, ms'], rows);
  printVerdict(
    'results appear within a second',
    rows.every(([, resultsMs]) => resultsMs <= RESULTS_WITHIN_MS),
  );
  printVerdict(
    'typing never stalls',
    rows.every(([, , keyMs]) => keyMs <= KEY_WITHIN_MS),
  );
}

void main();
