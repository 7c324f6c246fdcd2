// Builds dist/: a folder for each app, holding its `main.ts` and each of its `*.thread.ts`, bundled.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundleOptions, root } from './bundle-options.mjs';

const entryPoints = readdirSync(join(root, 'apps')).flatMap((app) =>
  (existsSync(join(root, 'apps', app, 'src')) ? readdirSync(join(root, 'apps', app, 'src')) : [])
    .filter((file) => file === 'main.ts' || file.endsWith('.thread.ts'))
    .map((file) => ({ in: `apps/${app}/src/${file}`, out: `${app}/${file.slice(0, -'.ts'.length)}` })),
);

await build({ ...bundleOptions, entryPoints, outdir: 'dist' });
