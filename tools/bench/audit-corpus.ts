import { readdirSync, readFileSync } from 'node:fs';
import { decodeHtml } from '@gotalt/page-audit';
import { outsideData } from '../outside-data';

export const PAGE_URL = 'https://example.test/page';

/** The saved real pages. */
export function realPages(): { name: string; html: string }[] {
  return readdirSync(outsideData('pages'))
    .filter((name) => name.endsWith('.html'))
    .map((name) => ({ name, html: decodeHtml(readFileSync(outsideData('pages', name)), 'text/html; charset=utf-8') }));
}
