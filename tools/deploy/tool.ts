import { execFile } from 'node:child_process';
import { devNull } from 'node:os';

const LIMIT_MS = 180_000;

interface ToolOptions {
  cwd?: string;
  kubeconfig?: string;
}

/** Runs a program to its end and returns what it printed. A failure quotes both of its outputs. */
export function runTool(
  command: string,
  args: string[],
  input = '',
  { cwd, kubeconfig }: ToolOptions = {},
): Promise<string> {
  // No kubeconfig, Docker context or proxy of the user's may lead a tool anywhere.
  const env = {
    PATH: process.env.PATH,
    HOME: `${process.cwd()}/.cache/deploy/home`,
    KUBECONFIG: kubeconfig ?? devNull,
  };
  return new Promise((resolve, reject) => {
    const child = execFile(command, args, { env, cwd, timeout: LIMIT_MS, maxBuffer: Infinity }, (error, stdout) => {
      if (error) reject(new Error(`${error.message}${stdout}`));
      else resolve(stdout);
    });
    child.stdin?.on('error', () => undefined).end(input);
  });
}
