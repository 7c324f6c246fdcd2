// `npm start -- ARGUMENTS` is `gotaltbot ARGUMENTS`, after any set-up that is missing. With none, it is the demo.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root } from './set-up/freshness.mjs';
import { ensureBuilt } from './set-up/set-up.mjs';

await ensureBuilt();

// npm runs a script in the package's folder, but a relative path is meant from where the user stands.
if (process.env.npm_lifecycle_event === 'start' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

// In this process, so that signals reach the command and its exit code is ours.
const main = join(root, 'dist', 'cli', 'main.js');
const args = process.argv.slice(2);
process.argv = [process.execPath, main, ...(args.length > 0 ? args : ['demo'])];
createRequire(import.meta.url)(main);
