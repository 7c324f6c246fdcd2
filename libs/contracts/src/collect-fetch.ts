import type { FetchResponse, Head, Outcome } from './generated/gotalt/fetch/v1/fetch';

/** With no failure, this status of an outcome says that the caller's validator still holds. */
export const NOT_MODIFIED = 304;

export interface Fetched {
  head: Head | undefined;
  /** Whole only if the outcome has no failure. */
  body: Buffer;
  outcome: Outcome;
}

/** Reads the gateway's answer to its end. `onGrowth` may hold the stream back, to wait for memory. */
export async function collectFetch(
  answer: AsyncIterable<FetchResponse>,
  onGrowth?: (totalBytes: number, head: Head | undefined) => Promise<void>,
): Promise<Fetched> {
  const chunks: Uint8Array[] = [];
  let totalBytes = 0;
  let head: Head | undefined;
  let outcome: Outcome | undefined;
  for await (const part of answer) {
    head ??= part.head;
    outcome ??= part.outcome;
    if (part.chunk.length === 0) continue;
    chunks.push(part.chunk);
    totalBytes += part.chunk.length;
    await onGrowth?.(totalBytes, head);
  }
  if (!outcome) throw new Error('The gateway ended its answer without an outcome.');
  return { head, body: Buffer.concat(chunks, totalBytes), outcome };
}
