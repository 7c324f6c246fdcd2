/** A stream of bytes that can be looked into before it is read. */
export class ByteQueue {
  private held: Uint8Array = new Uint8Array();

  constructor(private readonly source: AsyncIterator<Uint8Array>) {}

  /** What comes next: `length` bytes or more, unless the stream ends first. */
  async peek(length = 1): Promise<Uint8Array> {
    while (this.held.length < length) {
      const next = await this.source.next();
      if (next.done) break;
      this.held = this.held.length === 0 ? next.value : Buffer.concat([this.held, next.value]);
    }
    return this.held;
  }

  /** Passes over bytes that `peek` has shown. */
  skip(length: number): void {
    this.held = this.held.subarray(length);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array> {
    for (let bytes = await this.peek(); bytes.length > 0; bytes = await this.peek()) {
      this.skip(bytes.length);
      yield bytes;
    }
  }
}
