// Makes a checkout ready to run. It uses Node's own modules only, because at first nothing else is installed.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sourceFingerprint, isBuilt, isInstalled, outputFingerprint, root, stampFile } from './freshness.mjs';
import { withLock } from './lock.mjs';
import { nx, runStep } from './run-step.mjs';

const EXIT_USAGE = 2;

/** Installs what is missing. Like `ensureBuilt`, it reports on standard error only, and exits if a step fails. */
export async function ensureInstalled() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`GotAltBot needs Node 20.19 or later, and this is ${process.versions.node}.`);
    process.exit(EXIT_USAGE);
  }
  await ensure(isInstalled, install);
}

/** Nx takes seconds even to find nothing to do, so it is asked only if a file has changed since it last built. */
export async function ensureBuilt() {
  await ensureInstalled();
  await ensure(isBuilt, build);
}

/**
 * @param {() => boolean} isDone
 * @param {() => Promise<void>} work
 */
async function ensure(isDone, work) {
  if (isDone()) return;
  mkdirSync(join(root, '.cache'), { recursive: true });
  await withLock(join(root, '.cache', 'set-up.lock'), async () => {
    if (!isDone()) await work();
  });
}

async function install() {
  console.error('Installing packages. The first time, this takes about a minute.');
  // The flags outrank what an outer npm passes down: `-s` would hide errors, and NODE_ENV would omit the build tools.
  const args = ['ci', '--ignore-scripts', '--include=dev', '--loglevel=error'];
  const npm = process.env.npm_execpath;
  await runStep(npm?.endsWith('npm-cli.js') ? [process.execPath, npm, ...args] : ['npm', ...args]);
}

async function build() {
  console.error('Building.');
  // Taken first, so that a file saved during the build counts as newer than it.
  const sources = sourceFingerprint();
  await runStep(nx('run-many', '--targets=build', '--output-style=static-failures-only'));
  writeFileSync(stampFile, sources + outputFingerprint());
}
