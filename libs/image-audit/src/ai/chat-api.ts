import { aiFailure } from './failure';
import { readCompletion } from './read-completion';
import { readError } from './read-error';
import type { Reply } from './reply';

const MAX_BODY_BYTES = 256 * 1024;

/** Sends one request. Throws only once the signal is aborted. */
export type ChatApi = (request: object, signal: AbortSignal) => Promise<Reply>;

export function createChatApi(endpoint: string, key: string | undefined): ChatApi {
  const url = new URL(endpoint);
  url.pathname = url.pathname.replace(/(\/chat\/completions)?\/?$/, '/chat/completions');

  async function post(request: object, signal: AbortSignal): Promise<[Response, string]> {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify(request),
      // The key and the image go where the operator said, and nowhere else.
      redirect: 'manual',
      signal,
    });
    return [response, await textOf(response)];
  }

  return (request, signal) =>
    post(request, signal).then(
      ([{ ok, status, headers }, body]) => (ok ? readCompletion(headers, body) : readError(status, headers, body)),
      () => {
        signal.throwIfAborted();
        return { kind: 'setback', failure: aiFailure('unreachable'), retryAfterMs: 0 };
      },
    );
}

/** Empty if the body is larger than any honest answer. */
async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_BODY_BYTES) return '';
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
