import { existsSync, type Dirent } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { plainText } from '@gotalt/report/plain-text';
import { CommandError, EXIT } from '../../exit';
import { fileError } from '../../files';

const HTML_NAME = /\.(?:x?html?|xht)$/i;
/** They are in a site's folder only if that is also a checkout. */
const TOOLS_FOLDERS = new Set(['.git', 'node_modules']);

export interface PageFile {
  path: string;
  /** For a file that was found in a folder: its address on the site. */
  sitePath?: string;
  /** Why it cannot be read. It may then be a folder, which stands in for its pages. */
  problem?: string;
}

/** The files that the arguments name, in their order, with each folder replaced by its HTML files. */
export async function findPages(paths: string[]): Promise<PageFile[]> {
  const seen = new Set<string>();
  const lists: PageFile[][] = [];
  for (const path of paths) {
    const isFolder = path !== '-' && (await stat(path).catch(() => undefined))?.isDirectory();
    const known = seen.has(isFolder ? await realpath(path) : '');
    const pages = isFolder ? await pagesIn(path, seen) : [{ path }];
    if (pages.length === 0 && !known) {
      throw new CommandError(EXIT.usage, `There is no HTML file in ${plainText(path)}. Has the site been built?`);
    }
    lists.push(pages);
  }
  return lists.flat();
}

/** `seen` holds real paths, so that a file or folder counts once however many links lead to it. */
async function pagesIn(root: string, seen: Set<string>): Promise<PageFile[]> {
  const realRoot = await realpath(root);
  const pages: PageFile[] = [];
  const links: string[][] = [];

  function refuse(names: string[], error: unknown): void {
    const page = pageAt(root, names);
    pages.push({ ...page, problem: fileError(`Cannot read ${page.path}`, error).message });
  }

  async function visit(names: string[], real: string, kind: Pick<Dirent, 'isDirectory' | 'isFile'>): Promise<void> {
    const name = names.at(-1) ?? '';
    const isWanted = kind.isDirectory() ? !TOOLS_FOLDERS.has(name) : kind.isFile() && HTML_NAME.test(name);
    if (!isWanted || seen.has(real)) return;
    seen.add(real);
    // Node gives such a name with replacement characters, and then cannot open it.
    if (name.includes('\ufffd') && !existsSync(real)) refuse(names, new Error('its name is not UTF-8'));
    else if (kind.isFile()) pages.push(pageAt(root, names));
    else await visitEntries(names, real);
  }

  async function visitEntries(names: string[], real: string): Promise<void> {
    const entries = await readdir(real, { withFileTypes: true }).catch((error: unknown) => {
      refuse(names, error);
      return [];
    });
    for (const entry of entries.sort((one, other) => inOrder(one.name, other.name))) {
      if (entry.isSymbolicLink()) links.push([...names, entry.name]);
      else await visit([...names, entry.name], join(real, entry.name), entry);
    }
  }

  await visit([], realRoot, await stat(realRoot));
  // Links come last, so that a page has the place where it really is. The list grows as they are followed.
  for (const names of links) {
    const real = await realpath(join(root, ...names)).catch(() => undefined);
    if (real === undefined) {
      // Reading it will say what is wrong.
      if (HTML_NAME.test(names.at(-1) ?? '')) pages.push(pageAt(root, names));
    } else if (!realRoot.startsWith(join(real, sep))) await visit(names, real, await stat(real));
  }
  return pages.sort((one, other) => inOrder(one.path, other.path));
}

function pageAt(root: string, names: string[]): PageFile {
  const sitePath = `/${names.map(asUrlSegment).join('/')}`.replace(/(?<=\/)index\.x?html?$/, '');
  return { path: join(root, ...names), sitePath };
}

/** Escapes only what a link to the file must, so that such a link is known to lead to it. */
function asUrlSegment(name: string): string {
  return encodeURI(name).replace(/[#?]/g, encodeURIComponent);
}

/** The same in every locale. */
function inOrder(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}
