import { execSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';

/** The tools that we measure ourselves against are a package apart, so that nobody else has to install them. */
const PEERS = resolve('tools/bench/peers');

/** Loads one of them, installing them all first if they are missing or out of date. */
export function loadPeer(name: string): unknown {
  const lockfile = readFileSync(join(PEERS, 'package-lock.json'), 'utf8');
  const installed = join(PEERS, 'node_modules/.installed-lock.json');
  if (!existsSync(installed) || readFileSync(installed, 'utf8') !== lockfile) {
    console.error('Installing the tools to compare with...');
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: PEERS, stdio: ['ignore', 'ignore', 'inherit'] });
    writeFileSync(installed, lockfile);
  }
  return createRequire(join(PEERS, 'package.json'))(name);
}
