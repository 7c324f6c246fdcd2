import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { killIfOrphaned } from './orphans';

const STOP_LIMIT_MS = 40_000;
const LINES_KEPT = 20;

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

/** One run of a server or a service. */
export interface Run {
  /** Absent for a container. */
  pid: number | undefined;
  /** Rejects, quoting the last output, if the run ends before it is ready. */
  ready: Promise<void>;
  exited: Promise<Exit>;
  /** Sends the signal and waits for the end. */
  end(signal: 'SIGTERM' | 'SIGKILL'): Promise<Exit>;
}

export interface Program {
  name: string;
  command: string;
  args: string[];
  env: NodeJS.ProcessEnv;
  /** The line of output that says it has started. */
  readyLine: RegExp;
  onLine?: ((line: string) => void) | undefined;
}

export function runProgram({ name, command, args, env, readyLine, onLine }: Program): Run {
  // In a process group of its own it does not hear the terminal's Ctrl-C, so we choose the order of stopping.
  const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'pipe'], detached: true });
  if (child.pid) child.once('exit', killIfOrphaned(child.pid));

  const lastLines: string[] = [];
  child.on('error', (error) => lastLines.push(error.message));
  const exited = new Promise<Exit>((resolve) => child.once('close', (code, signal) => resolve({ code, signal })));

  const ready = new Promise<void>((resolve, reject) => {
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        if (lastLines.push(line) > LINES_KEPT) lastLines.shift();
        onLine?.(line);
        if (readyLine.test(line)) resolve();
      });
    }
    void exited.then((exit) =>
      reject(new Error([`${name} ${describeExit(exit)} before it was ready.`, ...lastLines].join('\n'))),
    );
  });
  // A run may be ended before anyone asks whether it is ready.
  ready.catch(() => undefined);

  return {
    pid: child.pid,
    ready,
    exited,
    async end(signal) {
      child.kill(signal);
      // A suspended process cannot act on SIGTERM.
      if (process.platform !== 'win32') child.kill('SIGCONT');
      const limit = setTimeout(() => child.kill('SIGKILL'), STOP_LIMIT_MS);
      return exited.finally(() => clearTimeout(limit));
    },
  };
}

export function describeExit({ code, signal }: Exit): string {
  return signal ? `was ended by ${signal}` : `exited with code ${code ?? 'unknown'}`;
}
