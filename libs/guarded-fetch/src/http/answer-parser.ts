import { failure } from '@gotalt/contracts';
import { FetchFailure } from '../fetch-failure';
import type { AnswerHead, Headers } from './answer';
import { CutShort, MalformedAnswer } from './answer-failures';
import { LibraryParser, ON_BODY } from './library-parser';
import { framingOf, MAX_STRAY_BYTES, mendHeaderLine, mendStatusLine } from './mend-head';

/** Both are Chromium's limits. */
const MAX_HEAD_BYTES = 256 * 1024;
const MAX_CHUNK_LINE_BYTES = 16 * 1024;

const WELL_FORMED_STATUS = /^HTTP\/1\.[01] \d{3}( [\t -~\x80-\xff]*)?$/;
const WELL_FORMED_HEADER = /^[\w!#$%&'*+.^`|~-]+:[\t -~\x80-\xff]*$/;
const CHUNK_SIZE = /^0*[\da-f]{1,12}([ \t]*)(;|$)/i;
const CR = 0x0d;

const NO_STATUS_LINE = 'it does not begin with a status line';

/**
 * Parses one answer with http-parser-js, a parser made to be tolerant. Where Chromium is more tolerant still, a line is
 * mended on its way in. Where the library would take damage for the end of the body, the answer is refused.
 */
export class AnswerParser extends LibraryParser {
  /** Of the final answer: those numbered 1xx are passed over. */
  head: AnswerHead | undefined;
  surplus: Buffer = Buffer.alloc(0);
  /** Why parsing cannot go on. The head and the body up to there still stand. */
  error: Error | undefined;
  #pieces: Buffer[] = [];
  #headBytes = 0;
  #wellFormed = true;

  constructor() {
    super('RESPONSE');
    // The library's own count takes in bytes of the body.
    this.maxHeaderSize = Infinity;
    Object.assign(this, { [ON_BODY]: (piece: Buffer) => this.#pieces.push(piece) });
  }

  get done(): boolean {
    return this.state === 'DONE';
  }

  /** After anything irregular, we and the site may disagree on where the next answer would begin. */
  get leavesConnectionUsable(): boolean {
    return this.done && this.#wellFormed && this.surplus.length === 0 && this.info.shouldKeepAlive === true;
  }

  write(bytes: Buffer): void {
    const used = this.execute(bytes);
    if (typeof used === 'number') this.surplus = bytes.subarray(used);
    else this.error = used;
  }

  /** The connection has ended. */
  endInput(): void {
    this.#wellFormed = false;
    if (this.state === 'HEADER' && this.line === '' && this.info.statusCode >= 300) {
      // A redirect or an error has said all that we need, even without the empty line.
      this.write(Buffer.from('\r\n'));
    } else if (this.state === 'BODY_RAW' || this.state === 'BODY_CHUNKTRAILERS') {
      this.state = 'DONE';
    } else {
      this.error = this.#endedEarly();
    }
  }

  /** The bytes of the body that were parsed since the last call. */
  takeBody(): Buffer | undefined {
    const pieces = this.#pieces;
    this.#pieces = [];
    return pieces.length > 1 ? Buffer.concat(pieces) : pieces[0];
  }

  protected override consumeLine(): string | undefined {
    const [start, pending] = [this.offset, this.line];
    const line = super.consumeLine();
    this.#checkSize(this.offset - start, (line ?? this.line).length);
    if (line === undefined) return undefined;
    this.#wellFormed &&= this.offset - start > 1 ? this.chunk[this.offset - 2] === CR : pending.endsWith('\r');

    if (this.state === 'RESPONSE_LINE') return this.#statusLine(line);
    if (this.state === 'HEADER' && line === '') this.#endHead();
    if (this.state === 'BODY_CHUNKHEAD') this.#checkChunkSize(line);
    if (this.state === 'BODY_CHUNKEMPTYLINE' && line !== '') {
      throw new MalformedAnswer('a chunk of its body is longer than its size says');
    }
    return line;
  }

  protected override parseHeader(line: string, headers: string[]): void {
    this.#wellFormed &&= WELL_FORMED_HEADER.test(line);
    if (this.state !== 'BODY_CHUNKTRAILERS') for (const part of mendHeaderLine(line)) super.parseHeader(part, headers);
  }

  protected override nextRequest(): void {
    if (this.head) this.state = 'DONE';
    else this.initialize('RESPONSE');
  }

  /** A state of our own, which stops `execute` at the end of the answer. */
  protected DONE(): boolean {
    return true;
  }

  /** The library passes over an empty line here. */
  #statusLine(line: string): string {
    this.#wellFormed &&= WELL_FORMED_STATUS.test(line);
    const [first = '', ...headerLines] = line.replace(/^\r+/, '').split('\r');
    const mended = mendStatusLine(first);
    if (!mended && first !== '' && this.#headBytes > MAX_STRAY_BYTES) throw new MalformedAnswer(NO_STATUS_LINE);
    for (const headerLine of headerLines) this.parseHeader(headerLine, this.info.headers);
    return mended ?? '';
  }

  /** Keeps the headers, and leaves the library only those that say how the body ends, in their plainest form. */
  #endHead(): void {
    const { info } = this;
    const head = { status: info.statusCode, headers: byName(info.headers) };
    const { body, doubtful } = framingOf(head, info.versionMinor === 1);
    if (doubtful) this.#wellFormed = false;
    if (head.status >= 200) this.head = { ...head, declaredBytes: typeof body === 'number' ? body : undefined };

    info.headers = ['connection', String(head.headers.connection ?? '')];
    if (body === 'chunked') info.headers.push('transfer-encoding', body);
    if (typeof body === 'number') info.headers.push('content-length', String(body));
  }

  #checkChunkSize(line: string): void {
    const match = CHUNK_SIZE.exec(line);
    if (!match) throw new MalformedAnswer('the size of a chunk of its body is not a hexadecimal number');
    this.#wellFormed &&= match[1] === '';
  }

  #checkSize(newBytes: number, lineLength: number): void {
    if (!this.head && (this.#headBytes += newBytes) > MAX_HEAD_BYTES) {
      throw new FetchFailure(failure('too-large', `The site's headers are larger than ${MAX_HEAD_BYTES / 1024} KiB.`));
    }
    if (this.head && lineLength > MAX_CHUNK_LINE_BYTES) {
      throw new MalformedAnswer('a line between the chunks of its body does not end');
    }
  }

  #endedEarly(): FetchFailure {
    if (this.state === 'RESPONSE_LINE' && this.line !== '' && !/^http/i.test(this.line)) {
      return new MalformedAnswer(NO_STATUS_LINE);
    }
    if (this.state === 'BODY_SIZED') return new CutShort('before the body was as long as its Content-Length');
    if (this.head) return new CutShort('before the last chunk of the body');
    return new CutShort(this.#headBytes === 0 ? 'without an answer' : 'before the end of its headers');
  }
}

function byName(namesAndValues: string[]): Headers {
  const headers = Object.create(null) as Headers;
  for (let at = 0; at < namesAndValues.length; at += 2) {
    const [name = '', value = ''] = namesAndValues.slice(at, at + 2);
    (headers[name.toLowerCase()] ??= []).push(value);
  }
  return headers;
}
