import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const MENU_BUTTON = '<button class="menu"></button>';
export const NAMED_BUTTON = '<button class="menu">Menu</button>';

/** A page whose template has a nameless button, unless `header` says otherwise. */
export function sitePage(title, body = '', header = MENU_BUTTON) {
  return `<!doctype html>
<html lang="en"><head><title>${title}</title></head><body>
<header>${header}</header>
<main><h1>${title}</h1><p>We grow trees from seed, and send them to you in the autumn.</p>
${body}
</main></body></html>`;
}

const folders = [];
afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true })));

/** A throw-away folder with these files, by their paths. */
export function folderWith(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'gotalt-site-')));
  folders.push(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}
