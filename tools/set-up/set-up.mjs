// Makes a checkout ready to run. It uses Node's own modules only, because at first nothing else is installed.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sourceFingerprint, isBuilt, isInstalled, outputFingerprint, root, stampFile } from './freshness.mjs';
import { withLock } from './lock.mjs';
import { runStep } from './run-step.mjs';

const EXIT_USAGE = 2;

/** Installs and builds what is missing or stale. It reports on standard error only, and exits if a step fails. */
export async function setUp() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`GotAltBot needs Node 20.19 or later, and this is ${process.versions.node}.`);
    process.exit(EXIT_USAGE);
  }
  if (isInstalled() && isBuilt()) return;

  mkdirSync(join(root, '.cache'), { recursive: true });
  await withLock(join(root, '.cache', 'set-up.lock'), async () => {
    if (!isInstalled()) await install();
    if (!isBuilt()) await build();
  });
}

async function install() {
  console.error('Installing packages. The first time, this takes about a minute.');
  // The flags outrank what an outer npm passes down: `-s` would hide errors, and NODE_ENV would omit the build tools.
  const args = ['ci', '--ignore-scripts', '--include=dev', '--loglevel=error'];
  const npm = process.env.npm_execpath;
  await (npm?.endsWith('npm-cli.js') ? runStep(process.execPath, [npm, ...args]) : runStep('npm', args));
}

async function build() {
  console.error('Building.');
  // Taken first, so that a file saved during the build counts as newer than it.
  const sources = sourceFingerprint();
  await runStep(process.execPath, ['tools/build.mjs']);
  writeFileSync(stampFile, sources + outputFingerprint());
}
