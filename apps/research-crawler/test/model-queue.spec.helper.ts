import { checked, ended } from './results.spec.helper';

const DUPLICATE_WINDOW_MS = 120_000;

/** The research queue and its workers on a fake clock, taking one step at a time as a test directs. */
export class ModelQueue {
  messages = [];
  results = new Map();
  /** Every address that a site was asked for. */
  asked = [];
  /** `before` loses the next requests, and `after` only their acknowledgements. */
  failing = undefined;
  #acceptedAt = new Map();

  constructor(private readonly clock) {}

  async submit(request) {
    if (this.failing === 'before') throw new Error('down');
    if (this.clock.now() - (this.#acceptedAt.get(request.requestId) ?? -Infinity) >= DUPLICATE_WINDOW_MS) {
      this.#acceptedAt.set(request.requestId, this.clock.now());
      this.messages.push({ request, at: this.clock.now() });
    }
    if (this.failing === 'after') throw new Error('down');
  }

  async storedResult(requestId) {
    return this.results.get(requestId);
  }

  async state() {
    return { depth: this.messages.length, oldestAgeMs: this.clock.now() - (this.messages[0]?.at ?? this.clock.now()) };
  }

  /** A worker takes a message, and asks the site unless it is too late. */
  begin(message) {
    const { requestId, url, deadline } = message.request;
    if (message.result || this.results.has(requestId)) return;
    const late = this.clock.now() >= Date.parse(deadline);
    if (!late) this.asked.push(url);
    message.result = late ? ended('expired') : checked();
  }

  /** Returns the stored result. */
  finish(message, result = undefined) {
    const { requestId } = message.request;
    this.begin(message);
    if (!this.results.has(requestId)) this.results.set(requestId, { ...(result ?? message.result), requestId });
    this.messages.splice(this.messages.indexOf(message), 1);
    return this.results.get(requestId);
  }
}
