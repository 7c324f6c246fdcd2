import type { Answer } from './answer';
import { StaleConnection } from './answer-failures';
import { AnswerParser } from './answer-parser';
import type { Connection } from './connection';

const REQUEST_TIMEOUT = 408;

export interface Exchange {
  url: URL;
  headers: Record<string, string>;
  signal: AbortSignal;
  /** The connection has carried an answer before. */
  kept: boolean;
  /** Called once connected, just before the first byte leaves. If it throws, nothing is sent. */
  beforeSend(): void;
  /** Called once, when the exchange has no more use for the connection. */
  release(usable: boolean): void;
}

/** Sends one GET, and returns when the head of its answer has arrived. */
export async function exchange(connection: Connection, request: Exchange): Promise<Answer> {
  const { signal, kept } = request;
  const parser = new AnswerParser();
  let released = false;

  const abort = (): void => connection.destroy(signal.reason as Error);
  function close(): void {
    if (released) return;
    released = true;
    signal.removeEventListener('abort', abort);
    request.release(parser.leavesConnectionUsable && parser.head?.status !== REQUEST_TIMEOUT);
  }

  function parse(bytes: Buffer | undefined): void {
    if (bytes) parser.write(bytes);
    else parser.endInput();
  }

  function readMore(): Promise<Buffer | undefined> {
    if (parser.error) throw parser.error;
    return connection.read();
  }

  async function* body(): AsyncGenerator<Buffer> {
    for (;;) {
      const piece = parser.takeBody();
      if (piece) yield piece;
      if (parser.done) return;
      parse(await readMore());
    }
  }

  try {
    signal.throwIfAborted();
    request.beforeSend();
    signal.addEventListener('abort', abort);
    connection.write(requestText(request));

    const first = await connection.read().catch((error: unknown) => {
      if (!kept || !isReset(error)) throw error;
      return undefined;
    });
    if (kept && !first) throw new StaleConnection();
    parse(first);
    while (!parser.head) parse(await readMore());
    // This is how some servers say that a connection was idle for too long.
    if (kept && parser.head.status === REQUEST_TIMEOUT) throw new StaleConnection(REQUEST_TIMEOUT);
    return { ...parser.head, body: body(), surplus: () => parser.surplus, close };
  } catch (error) {
    close();
    throw error;
  }
}

function requestText({ url, headers }: Exchange): string {
  // `search` loses a lone "?", which robots.txt rules can tell apart. `URL` has escaped every space and line end.
  const target = url.href.slice(url.origin.length);
  const lines = Object.entries({ Host: url.host, ...headers }).map(([name, value]) => `${name}: ${value}\r\n`);
  return `GET ${target} HTTP/1.1\r\n${lines.join('')}\r\n`;
}

function isReset(error: unknown): boolean {
  return ['ECONNRESET', 'EPIPE', 'ECONNABORTED'].includes(String((error as { code?: unknown }).code));
}
