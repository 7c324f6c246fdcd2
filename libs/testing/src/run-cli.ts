import { spawn, type ChildProcess } from 'node:child_process';
import { bundleOf, killIfOrphaned } from '@gotalt/local-servers';
import { requireBuilt } from './built-apps';
import { isolatedEnv, type Env } from './isolated-env';

export interface CliOptions {
  env?: Env;
  /** For standard input. */
  input?: string | Uint8Array;
  cwd?: string;
  /** Another bundle than this checkout's. */
  main?: string;
}

export interface CliOutput {
  stdout: string;
  stderr: string;
}

export interface CliResult extends CliOutput {
  /** Null if a signal ended it. */
  code: number | null;
}

export interface RunningCli {
  child: ChildProcess;
  /** Grows as the command writes. */
  output: CliOutput;
  result: Promise<CliResult>;
}

/** Runs the built `gotaltbot` to its end. It finds no system but the one that `env` names. */
export function runCli(args: string[], options: CliOptions = {}): Promise<CliResult> {
  return startCli(args, options).result;
}

/** For a command that must be watched or signalled as it runs. */
export function startCli(args: string[], { env, input, cwd, main }: CliOptions = {}): RunningCli {
  if (!main) requireBuilt(['cli']);
  const child = spawn(process.execPath, [main ?? bundleOf('cli'), ...args], { cwd, env: { ...isolatedEnv(), ...env } });
  if (child.pid) child.once('exit', killIfOrphaned(child.pid));
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  // A command may end without reading all its input.
  child.stdin.on('error', () => undefined).end(input);

  const result = new Promise<CliResult>((resolve, reject) => {
    child.once('error', reject).once('close', (code) => resolve({ ...output, code }));
  });
  return { child, output, result };
}
