import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';

/**
 * Returns what turns a path into the URI by which code scanning finds the file: relative to the root of the checkout,
 * or else to `folder`, and with links resolved. A file outside that root gets an absolute URI.
 */
export function repositoryUris(folder: string): (path: string) => string {
  const root = checkoutAround(folder) ?? folder;
  return (path) => {
    const named = resolve(folder, path);
    const file = existsSync(named) ? realpathSync(named) : named;
    const inRoot = relative(root, file);
    const names = inRoot.split(sep);
    return names[0] === '..' || isAbsolute(inRoot) ? pathToFileURL(file).href : names.map(encodeURIComponent).join('/');
  };
}

function checkoutAround(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : checkoutAround(dirname(folder));
}
