// Runs one service, and builds and restarts it whenever its source or a library's changes: `node tools/serve.mjs APP`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { context } from 'esbuild';
import { appOptions, root } from './bundle-options.mjs';

const [app = ''] = process.argv.slice(2);

/** @type {import('node:child_process').ChildProcess | undefined} */
let service;

async function stop() {
  if (service?.kill('SIGTERM')) await once(service, 'exit');
}

/** @param {import('esbuild').BuildResult} result */
async function restart({ errors }) {
  // esbuild has printed them, and the last good build runs on.
  if (errors.length > 0) return;
  if (service) console.error(`The source has changed. Restarting ${app}.`);
  await stop();
  service = spawn(process.execPath, [join(root, 'dist', app, 'main.js')], { stdio: 'inherit' });
}

const builds = await context({
  ...appOptions(app),
  plugins: [{ name: 'restart', setup: (build) => build.onEnd(restart) }],
});
await builds.watch();

await Promise.race(['SIGINT', 'SIGTERM', 'SIGHUP'].map((signal) => once(process, signal)));
await builds.dispose();
await stop();
