import { spawn, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import type { ChildMessage } from './serve-jobs';

const START_TIMEOUT_MS = 60_000;
/** A stack comes last, so it is the end of standard error that is kept. */
const MAX_STDERR_LENGTH = 8192;

/** No secret of ours is in reach of a decoder. */
const INHERITED = ['PATH', 'HOME', 'TMPDIR', 'LD_LIBRARY_PATH', 'FONTCONFIG_PATH', 'SystemRoot'];

export interface Run<Answer> {
  /** The last thing that the job yielded. */
  answer?: Answer;
  /** Why the job did not reach its end: it passed a limit, or its process died. */
  stopped?: 'time' | 'memory' | 'crash';
}

/** How a process ended that we did not stop. */
export interface Crash {
  exitCode: number | null;
  signal: NodeJS.Signals | null;
  /** What it wrote since its last job began. */
  stderr: string;
}

export interface SandboxOptions {
  /** The path of a script that calls `serveJobs`. */
  program: string;
  /** The resident memory at which a process is stopped. */
  maxBytes: number;
  onCrash: (crash: Crash) => void;
}

/** One child process, doing one job at a time. Unlike a thread that is inside native code, it can be stopped. */
export class Sandbox<Job extends object, Answer> {
  private readonly child: ChildProcess;
  private readonly exited: Promise<unknown>;
  private ended = false;
  private stderr = '';
  private readonly maxBytes: number;
  private freshBytes = 0;
  private idleBytes = 0;

  constructor({ program, maxBytes, onCrash }: SandboxOptions) {
    this.maxBytes = maxBytes;
    this.child = spawn(process.execPath, [program, String(maxBytes), 'gotalt-image-sandbox'], {
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      serialization: 'advanced',
      env: {
        ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
        // Has glibc give large blocks back as soon as they are freed.
        MALLOC_MMAP_THRESHOLD_: '131072',
      },
    });
    const keep = (text: string): void => void (this.stderr = (this.stderr + text).slice(-MAX_STDERR_LENGTH));
    this.child.stderr?.setEncoding('utf8').on('data', keep);
    // It could not be spawned, or died as we wrote to it. Either way, `close` follows.
    this.child.on('error', (error) => keep(`${error.message}\n`));
    // Unlike `exit`, `close` comes after the last message and the last of standard error.
    this.exited = new Promise<void>((resolve) => {
      this.child.on('close', (exitCode, signal) => {
        if (!this.ended) onCrash({ exitCode, signal, stderr: this.stderr });
        this.ended = true;
        resolve();
      });
    });
    // While there is work, its timer keeps the parent running. An idle process should not.
    this.child.unref();
    this.child.channel?.unref();
    this.stderrPipe?.unref();
  }

  /** False once it has ended, or keeps so much from earlier jobs that the next would lack its share of memory. */
  get reusable(): boolean {
    return !this.ended && this.idleBytes - this.freshBytes < (this.maxBytes - this.freshBytes) / 3;
  }

  async start(signal: AbortSignal): Promise<void> {
    const { stopped } = await this.untilIdle(START_TIMEOUT_MS, signal);
    if (stopped) throw new Error(`An image process did not start (${stopped}). ${this.stderr}`.trim());
    this.freshBytes = this.idleBytes;
  }

  run(job: Job, timeoutMs: number, signal: AbortSignal): Promise<Run<Answer>> {
    this.stderr = '';
    this.child.send(job);
    return this.untilIdle(timeoutMs, signal);
  }

  stop(): void {
    this.ended = true;
    this.child.kill('SIGKILL');
  }

  async close(): Promise<void> {
    this.child.ref();
    this.child.channel?.ref();
    this.stderrPipe?.ref();
    this.stop();
    await this.exited;
  }

  private get stderrPipe(): Socket | null {
    return this.child.stderr as Socket | null;
  }

  private async untilIdle(timeoutMs: number, signal: AbortSignal): Promise<Run<Answer>> {
    const run: Run<Answer> = {};
    let finish: (stopped: Run<Answer>['stopped']) => void;
    const finished = new Promise<Run<Answer>['stopped']>((resolve) => (finish = resolve));

    const onMessage = (message: ChildMessage<Answer>): void => {
      if ('answer' in message) {
        run.answer = message.answer;
      } else if ('overMemory' in message) {
        this.stop();
        finish('memory');
      } else {
        this.idleBytes = message.idleBytes;
        finish(undefined);
      }
    };
    const onEnd = (): void => finish('crash');
    const onLate = (): void => finish('time');
    const timer = setTimeout(onLate, signal.aborted ? 0 : timeoutMs);
    signal.addEventListener('abort', onLate);
    this.child.on('message', onMessage).on('close', onEnd);

    run.stopped = await finished;

    clearTimeout(timer);
    signal.removeEventListener('abort', onLate);
    this.child.off('message', onMessage).off('close', onEnd);
    if (run.stopped) this.stop();
    signal.throwIfAborted();
    return run;
  }
}
