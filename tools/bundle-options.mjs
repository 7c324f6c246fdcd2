import { readFileSync } from 'node:fs';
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
  external: Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }),
  loader: { '.lua': 'text' },
  logLevel: 'warning',
};

/** What `gotaltbot/NAME` loads, as package.json's `exports` lists it. */
export const ENTRY_POINTS = ['audit', 'client', 'report', 'robots'].map((name) => ({
  in: `apps/cli/src/entry-points/${name}.ts`,
  out: `lib/${name}`,
}));
