import type { Socket } from 'node:net';
import { errorCodeOf } from '@gotalt/tracing';

/** Times are whole milliseconds: Zipkin's format refuses a batch in which one span begins between two microseconds. */
export interface Step {
  name: 'resolve name' | 'connect' | 'negotiate TLS' | 'wait for first byte';
  beganAt: number;
  endedAt?: number;
  /** Present if the step failed. */
  error?: { code: string | undefined };
}

/** Where one hop's time went, up to the head of its answer. A step lasts until the next begins. */
export class Steps {
  readonly taken: Step[] = [];
  /** Of the last error, which may have come after the last step, in the body. */
  errorCode: string | undefined;

  begin(name: Step['name']): void {
    this.end();
    this.errorCode = undefined;
    this.taken.push({ name, beganAt: Date.now() });
  }

  end(): void {
    const last = this.taken.at(-1);
    if (last) last.endedAt ??= Date.now();
  }

  fail(error: unknown): void {
    const last = this.taken.at(-1);
    this.errorCode = errorCodeOf(error);
    if (last && last.endedAt === undefined) last.error = { code: this.errorCode };
    this.end();
  }

  /** Follows a socket that has just been told to connect. */
  follow(socket: Socket, { resolves, secure }: { resolves: boolean; secure: boolean }): void {
    this.begin(resolves ? 'resolve name' : 'connect');
    socket.once('lookup', (error: Error | null) => {
      if (!error) this.begin('connect');
    });
    if (secure) socket.once('connect', () => this.begin('negotiate TLS'));
  }
}
