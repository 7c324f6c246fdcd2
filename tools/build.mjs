// Builds dist/: a folder for each app, holding its `main.ts` and each of its `*.thread.ts` and `*.child.ts`,
// and in dist/lib the package's entry points.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundleOptions, ENTRY_POINTS, root } from './bundle-options.mjs';

const programs = readdirSync(join(root, 'apps')).flatMap((app) =>
  readdirSync(join(root, 'apps', app, 'src'))
    .filter((file) => file === 'main.ts' || /\.(thread|child)\.ts$/.test(file))
    .map((file) => ({ in: `apps/${app}/src/${file}`, out: `${app}/${file.slice(0, -'.ts'.length)}` })),
);

await build({ ...bundleOptions, entryPoints: [...programs, ...ENTRY_POINTS], outdir: 'dist' });
await import('./build-web.mjs');
