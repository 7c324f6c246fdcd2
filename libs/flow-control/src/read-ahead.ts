/**
 * Asks questions one at a time of a service that can answer several in one stream, and so saves a call for each.
 * Where the stream has ended or broken, or the next question is not the one that was announced, it begins another.
 */
export class ReadAhead<Question, Part> {
  #stream: AsyncIterator<Part> | undefined;
  #announced: Question[] = [];

  constructor(
    private readonly ask: (question: Question, following: Question[]) => AsyncIterable<Part>,
    private readonly endsAnswer: (part: Part) => boolean,
  ) {}

  /** The parts of one answer. Read them all before the next question. */
  async *answer(question: Question, following: Question[]): AsyncGenerator<Part> {
    let step = this.#announced.shift() === question ? await this.#stream?.next() : undefined;
    if (!this.#stream || !step || step.done) {
      await this.#stream?.return?.();
      this.#stream = this.ask(question, following)[Symbol.asyncIterator]();
      this.#announced = [...following];
      step = await this.#stream.next();
    }
    for (; !step.done; step = await this.#stream.next()) {
      yield step.value;
      if (this.endsAnswer(step.value)) return;
    }
  }

  /** A stream is given the chance to end by itself, so that its call does not count as cancelled. */
  async close(): Promise<void> {
    await this.#stream?.next().catch(() => undefined);
    await this.#stream?.return?.();
  }
}

/** Reads a stream to its end. */
export async function lastOf<Part extends object>(parts: AsyncIterable<Part>): Promise<Part> {
  let last: Part | undefined;
  for await (const part of parts) last = part;
  if (!last) throw new Error('A call ended without an answer.');
  return last;
}
