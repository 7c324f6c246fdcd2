// Runs a TypeScript tool, bundled just as the services are: `node tools/run.mjs FILE [ARGUMENTS]`.
import { createRequire } from 'node:module';
import { join, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import { bundleOptions, root } from './bundle-options.mjs';

const [file] = process.argv.splice(2, 1);
if (!file) throw new Error('Name the tool to run.');

const outfile = join(root, '.cache', relative(root, resolve(file)).replace(/\.tsx?$/, '.js'));
await build({ ...bundleOptions, entryPoints: [resolve(file)], outfile, sourcemap: 'inline' });
process.setSourceMapsEnabled(true);
createRequire(import.meta.url)(outfile);
