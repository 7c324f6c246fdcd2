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

export class EarlyExitError extends Error {
  constructor(
    readonly program: string,
    readonly exit: Exit,
    readonly lastLines: string[],
  ) {
    super([`${program} ${describeExit(exit)} before it was ready.`, ...lastLines].join('\n'));
  }
}

export function runProgram({ name, command, args, env, readyLine, onLine }: Program): Run {
  // In a process group of its own it does not hear the terminal's Ctrl-C, so we choose the order of stopping.
  const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'pipe'], detached: true });
  const { pid } = child;
  if (pid) child.once('exit', () => killGroup(pid)).once('exit', killIfOrphaned(-pid));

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
    void exited.then((exit) => reject(new EarlyExitError(name, exit, lastLines)));
  });
  // A run may be ended before anyone asks whether it is ready.
  ready.catch(() => undefined);

  return {
    pid,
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

/** A program that was killed could not end its own children. */
function killGroup(pid: number): void {
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // It left none.
  }
}

export function describeExit({ code, signal }: Exit): string {
  return signal ? `was ended by ${signal}` : `exited with code ${code ?? 'unknown'}`;
}
