import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const stampFile = join(root, '.cache', 'build.stamp');

const SOURCES = [
  'apps',
  'libs',
  'proto',
  'tools',
  'nx.json',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
];
const NOT_BUILT = /^(node_modules|e2e|test)$|\.spec\./;

/** Whether npm's record of what it put in node_modules has everything that the lockfile asks for. */
export function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(([path, wanted]) => {
    if (!path.includes('node_modules/')) return true;
    // An optional package is often for another platform.
    return installed[path] ? installed[path].version === wanted.version : wanted.optional;
  });
}

/** Whether dist/ is just as it was built, from sources that are just as they were. */
export function isBuilt() {
  return existsSync(stampFile) && readFileSync(stampFile, 'utf8') === sourceFingerprint() + outputFingerprint();
}

export function sourceFingerprint() {
  return fingerprint(SOURCES);
}

export function outputFingerprint() {
  return fingerprint(['dist']);
}

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(lockfile) {
  const file = join(root, lockfile);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/**
 * Of contents and not times, because Nx writes a file anew each time that it takes it from its cache.
 *
 * @param {string[]} paths
 */
function fingerprint(paths) {
  const hash = createHash('sha256');
  /** @param {string} path */
  function add(path) {
    const stats = NOT_BUILT.test(basename(path)) ? undefined : statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const entry of readdirSync(path)) add(join(path, entry));
    else if (stats) hash.update(`${path} ${stats.size}\n`).update(readFileSync(path));
  }
  for (const path of paths) add(join(root, path));
  return hash.digest('hex');
}
