import type { Socket } from 'node:net';

/** A connected socket that is read on demand, so that a slow reader slows the site down. */
export class Connection {
  #onActivity: (() => void) | undefined;

  constructor(private readonly socket: Socket) {
    for (const event of ['readable', 'end', 'error', 'close']) socket.on(event, () => this.#onActivity?.());
  }

  write(text: string): void {
    this.socket.write(text, 'latin1');
  }

  /** The next bytes, or undefined at the end. What arrived before an error is read first. */
  async read(): Promise<Buffer | undefined> {
    for (;;) {
      const bytes = this.socket.read() as Buffer | null;
      if (bytes) return bytes;
      if (this.socket.errored) throw this.socket.errored;
      if (this.#ended) return undefined;
      await new Promise<void>((resolve) => (this.#onActivity = resolve));
    }
  }

  /** Between requests: calls back if the site hangs up, or sends what nobody asked for. */
  watchWhileIdle(onUnusable: () => void): void {
    this.#onActivity = () => {
      if (this.socket.read() !== null || this.#ended) onUnusable();
    };
    this.#onActivity();
  }

  stopWatching(): void {
    this.#onActivity = undefined;
  }

  /** A read that is under way fails with the reason, and so never takes this for the end of a body. */
  destroy(reason: Error = HUNG_UP): void {
    this.socket.destroy(reason);
  }

  get #ended(): boolean {
    return this.socket.readableEnded || this.socket.destroyed;
  }
}

const HUNG_UP = new Error('GotAltBot closed the connection.');
