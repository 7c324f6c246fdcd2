import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { root } from './freshness.mjs';

/** @type {NodeJS.Signals[]} */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const EXIT_FAILED = 4;

/**
 * Runs a program in the repository's root, passing signals on. Returns its exit code as a shell would give it.
 *
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').StdioOptions} stdio
 * @returns {Promise<number>}
 */
export async function run(command, args, stdio) {
  const child = spawn(command, args, { cwd: root, stdio });
  /** @param {NodeJS.Signals} signal */
  const pass = (signal) => child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, pass);
  const [code, signal] = await once(child, 'exit');
  for (const each of SIGNALS) process.off(each, pass);
  return code ?? 128 + constants.signals[/** @type {NodeJS.Signals} */ (signal)];
}

/**
 * A step of set-up. It leaves standard input and output to the command that follows, and exits if it fails.
 *
 * @param {string} command
 * @param {string[]} args
 */
export async function runStep(command, args) {
  const code = await run(command, args, ['ignore', process.stderr, process.stderr]);
  if (code === 0) return;
  console.error('Set-up did not finish.');
  process.exit(code > 128 ? code : EXIT_FAILED);
}
