import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { root } from './freshness.mjs';

/** @type {NodeJS.Signals[]} */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const EXIT_FAILED = 4;
/** A process for each of Nx's plugins would triple its start-up time. */
const NX_SETTINGS = { NX_ISOLATE_PLUGINS: 'false' };

/**
 * The command line of the checkout's own Nx.
 *
 * @param {string[]} args
 */
export function nx(...args) {
  return [process.execPath, 'node_modules/.bin/nx', ...args];
}

/**
 * Runs a program in the repository's root, passing signals on. Returns its exit code as a shell would give it.
 *
 * @param {string[]} commandLine
 * @param {import('node:child_process').StdioOptions} stdio
 * @returns {Promise<number>}
 */
export async function run([command = '', ...args], stdio) {
  const child = spawn(command, args, { cwd: root, stdio, env: { ...process.env, ...NX_SETTINGS } });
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
 * @param {string[]} commandLine
 */
export async function runStep(commandLine) {
  const code = await run(commandLine, ['ignore', process.stderr, process.stderr]);
  if (code === 0) return;
  console.error('Set-up did not finish.');
  process.exit(code > 128 ? code : EXIT_FAILED);
}
