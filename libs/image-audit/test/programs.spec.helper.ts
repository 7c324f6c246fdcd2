import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

// Inside the checkout, so that the programs find its packages.
const cache = join(__dirname, '../../../.cache');
mkdirSync(cache, { recursive: true });
const folder = mkdtempSync(join(cache, 'image-programs-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Bundles the child processes from today's source, as Node cannot run TypeScript. Returns their folder. */
export function buildPrograms({ decoder = '../src/decoder.child.ts', reader = '../src/text-reader.child.ts' } = {}) {
  const outdir = mkdtempSync(join(folder, 'build-'));
  const entryPoints = { 'decoder.child': join(__dirname, decoder), 'text-reader.child': join(__dirname, reader) };
  buildSync({ entryPoints, outdir, bundle: true, platform: 'node', packages: 'external', logLevel: 'error' });
  return outdir;
}
