// Holds the contrast rule to axe-core's in Chromium, which sees the layout. The saved pages all link stylesheets, and so
// would not be judged: those links are taken out, which leaves the CSS that real pages carry themselves.
import { auditHtml } from '@gotalt/page-audit';
import { launchChromium } from '@gotalt/testing/browser';
import { PAGE_URL, realPages } from '../bench/audit-corpus';
import { printTable, printVerdict } from '../bench/table';
import { openSavedPage } from './axe/saved-page';

const UNREAD = /<link\b[^>]*>|@import[^;<]*;?|<(script|noscript)\b[^]*?<\/\1\s*>/gi;
const FALSE_ALARM = 'axe-core passes it';

async function main(): Promise<void> {
  const browser = await launchChromium();
  const counts = new Map<string, number>();

  for (const { name, html: saved } of realPages()) {
    const html = saved.replace(UNREAD, '');
    const findings = auditHtml(html, { url: PAGE_URL }).findings.filter(({ rule }) => rule === 'contrast');
    if (findings.length === 0) continue;
    const page = await openSavedPage(browser, html);
    for (const { selector, message } of findings) {
      const { outcome, colours } = await page.axeContrast(selector);
      const agreed = message.includes(colours) ? 'both fail it, with the same colours' : 'both fail it';
      const row = { violations: agreed, passes: FALSE_ALARM, incomplete: 'axe-core cannot tell' }[outcome];
      counts.set(row, (counts.get(row) ?? 0) + 1);
      if (row === FALSE_ALARM) console.log(`${name}: ${selector}\n${message} axe-core has ${colours}.\n`);
    }
    await page.close();
  }
  await browser.close();

  printTable(['Outcome', 'Findings'], [...counts]);
  printVerdict('axe-core passes nothing that we fail', counts.size > 0 && !counts.has(FALSE_ALARM));
}

void main();
