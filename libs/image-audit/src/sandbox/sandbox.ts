import { spawn, type ChildProcess } from 'node:child_process';
import { hostScript, type HostMessage, type Program } from './host';

const START_TIMEOUT_MS = 60_000;

/** No secret of ours is in reach of a decoder. */
const INHERITED = ['PATH', 'HOME', 'TMPDIR', 'LD_LIBRARY_PATH', 'FONTCONFIG_PATH', 'SystemRoot'];

export interface Run<Answer> {
  /** The last thing that the job yielded. */
  answer?: Answer;
  /** Why the job did not reach its end. A process that crashes counts as out of memory. */
  stopped?: 'time' | 'memory';
}

/** One child process, doing one job at a time. Unlike a thread that is inside native code, it can be stopped. */
export class Sandbox<Job extends object, Answer> {
  private readonly child: ChildProcess;
  private readonly exited: Promise<unknown>;
  private ended = false;
  private freshBytes = 0;
  private idleBytes = 0;

  constructor(
    program: Program<Job, Answer>,
    private readonly maxBytes: number,
  ) {
    this.child = spawn(process.execPath, ['--eval', hostScript(program, maxBytes), 'gotalt-image-sandbox'], {
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
      env: {
        ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
        // Has glibc give large blocks back as soon as they are freed.
        MALLOC_MMAP_THRESHOLD_: '131072',
      },
    });
    this.exited = new Promise((resolve) => this.child.on('exit', resolve).on('error', resolve)).then(() => this.stop());
    // While there is work, its timer keeps the parent running. An idle process should not.
    this.child.unref();
    this.child.channel?.unref();
  }

  /** False once it has ended, or keeps so much from earlier jobs that the next would lack its share of memory. */
  get fit(): boolean {
    return !this.ended && this.idleBytes - this.freshBytes < (this.maxBytes - this.freshBytes) / 3;
  }

  async start(signal: AbortSignal): Promise<void> {
    const { stopped } = await this.untilIdle(START_TIMEOUT_MS, signal);
    if (stopped) throw new Error('An image process did not start. Are sharp and tesseract.js installed?');
    this.freshBytes = this.idleBytes;
  }

  run(job: Job, timeoutMs: number, signal: AbortSignal): Promise<Run<Answer>> {
    this.child.send(job);
    return this.untilIdle(timeoutMs, signal);
  }

  stop(): void {
    this.ended = true;
    this.child.kill('SIGKILL');
  }

  async close(): Promise<void> {
    this.child.ref();
    this.stop();
    await this.exited;
  }

  private async untilIdle(timeoutMs: number, signal: AbortSignal): Promise<Run<Answer>> {
    const run: Run<Answer> = {};
    let finish: (stopped: Run<Answer>['stopped']) => void;
    const finished = new Promise<Run<Answer>['stopped']>((resolve) => (finish = resolve));

    const onMessage = (message: HostMessage<Answer>): void => {
      if ('answer' in message) {
        run.answer = message.answer;
      } else {
        this.idleBytes = message.idleBytes;
        finish(undefined);
      }
    };
    const onEnd = (): void => finish('memory');
    const onLate = (): void => finish('time');
    const timer = setTimeout(onLate, signal.aborted ? 0 : timeoutMs);
    signal.addEventListener('abort', onLate);
    this.child.on('message', onMessage).on('disconnect', onEnd).on('error', onEnd);

    run.stopped = await finished;

    clearTimeout(timer);
    signal.removeEventListener('abort', onLate);
    this.child.off('message', onMessage).off('disconnect', onEnd).off('error', onEnd);
    if (run.stopped) this.stop();
    signal.throwIfAborted();
    return run;
  }
}
