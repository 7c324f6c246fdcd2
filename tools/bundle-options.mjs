import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** @type {{ dependencies: Record<string, string>, devDependencies: Record<string, string> }} */
const manifest = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

/**
 * Our libraries are inlined and packages are not. The output is CommonJS because OpenTelemetry instruments a
 * package only as `require` loads it: in an ES-module bundle the trace silently stops.
 *
 * @type {import('esbuild').BuildOptions}
 */
export const bundleOptions = {
  absWorkingDir: root,
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  format: 'cjs',
  // eld cannot be loaded by `require`, so it is inlined.
  external: Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).filter((name) => name !== 'eld'),
  loader: { '.lua': 'text' },
  logLevel: 'warning',
};

/**
 * An app's programs are its `main.ts`, and each `*.thread.ts` and `*.child.ts` beside it.
 *
 * @param {string} app
 * @returns {import('esbuild').BuildOptions}
 */
export function appOptions(app) {
  const source = join(root, 'apps', app, 'src');
  const programs = readdirSync(source).filter((file) => /^main\.ts$|\.(thread|child)\.ts$/.test(file));
  return { ...bundleOptions, entryPoints: programs.map((file) => join(source, file)), outdir: join('dist', app) };
}

/** What `gotaltbot/NAME` loads, as package.json's `exports` lists it. */
export const ENTRY_POINTS = ['audit', 'client', 'report', 'robots'].map((name) => ({
  in: `apps/cli/src/entry-points/${name}.ts`,
  out: `lib/${name}`,
}));
