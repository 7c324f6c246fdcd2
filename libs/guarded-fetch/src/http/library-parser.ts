import { HTTPParser } from 'http-parser-js';

/** The parts of the library's parser that its own types leave out. Each state is a method, which `execute` calls. */
export declare class ParserInternals {
  constructor(type: 'RESPONSE');
  protected state:
    | 'RESPONSE_LINE'
    | 'HEADER'
    | 'BODY_SIZED'
    | 'BODY_RAW'
    | 'BODY_CHUNKHEAD'
    | 'BODY_CHUNK'
    | 'BODY_CHUNKEMPTYLINE'
    | 'BODY_CHUNKTRAILERS'
    | 'DONE';
  protected info: { statusCode: number; versionMinor: number; headers: string[]; shouldKeepAlive?: boolean };
  protected maxHeaderSize: number;
  /** The start of a line whose end has not arrived. */
  protected line: string;
  protected chunk: Buffer;
  protected offset: number;
  protected initialize(type: 'RESPONSE'): void;
  protected execute(bytes: Buffer): number | Error;
  protected consumeLine(): string | undefined;
  protected parseHeader(line: string, headers: string[]): void;
  protected nextRequest(): void;
}

// The library's default, ASCII, would drop the top bit of each byte of a Location.
HTTPParser.encoding = 'latin1';

export const LibraryParser = HTTPParser as unknown as typeof ParserInternals;

/** The key under which the library looks for a function that takes the body. */
export const ON_BODY = HTTPParser.kOnBody;
