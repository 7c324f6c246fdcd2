/** By name in lower case. Bytes are read as Latin-1, and a header that was sent twice has two values. */
export type Headers = Partial<Record<string, string[]>>;

export interface AnswerHead {
  status: number;
  headers: Headers;
  /** Its Content-Length, if that is what ends the body. */
  declaredBytes?: number;
}

export interface Answer extends AnswerHead {
  /** As sent: still compressed. All that arrived comes out before any error does. */
  body: AsyncIterable<Uint8Array>;
  /** Once the body has been read: what came with its last bytes, beyond the end that the answer declared. */
  surplus(): Uint8Array;
  /** Gives the connection up. Unless the answer has arrived whole and well formed, that hangs up. */
  close(): void;
}

/** Of a header that was sent twice, the first. */
export function header(headers: Headers, name: string): string | undefined {
  return headers[name]?.[0];
}

/** The members of a comma-separated header in lower case, however many lines it was sent in. */
export function headerList(headers: Headers, name: string): string[] {
  return (headers[name] ?? []).flatMap((value) => value.split(',')).map((member) => member.trim().toLowerCase());
}
