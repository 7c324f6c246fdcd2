// An app's `build` target: `node tools/build.mjs APP` writes dist/APP. The command line's also writes the package's
// entry points in dist/lib.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { appOptions, bundleOptions, ENTRY_POINTS, root } from './bundle-options.mjs';

const [app] = process.argv.slice(2);
if (!app) throw new Error('Name the app to build. `npm run build` builds them all.');

const options = appOptions(app);
rmSync(join(root, 'dist', app), { recursive: true, force: true });
await build(options);
if (app === 'cli') await build({ ...bundleOptions, entryPoints: ENTRY_POINTS, outdir: 'dist' });
if (app === 'web') await import('./build-web.mjs');
