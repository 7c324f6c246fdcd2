import { SECOND_MS } from '@gotalt/crawl-policy';
import { TimeLimit } from '@gotalt/flow-control';
import { FetchFailure } from '../fetch-failure';
import { blameSite } from '../http/blame-site';
import type { Connections } from '../http/connections';

const TIMEOUT_MS = 5 * SECOND_MS;

/** Says what is wrong, if the canary does not answer on a new connection. Any status shows that the way out works. */
export async function askCanary(url: URL, connections: Connections, signal: AbortSignal): Promise<string | undefined> {
  const limit = new TimeLimit(TIMEOUT_MS, signal);
  try {
    const request = { url, accept: '*/*', signal: limit.signal, newConnection: true, beforeSend: () => undefined };
    (await connections.get(request)).close();
    return undefined;
  } catch (error) {
    const why = limit.exceeded ? `It was silent for ${TIMEOUT_MS / SECOND_MS} s.` : explain(error);
    return `The canary, GOTALT_CANARY_URL=${url.origin}${url.pathname}, gives no answer. ${why}`;
  } finally {
    limit.clear();
  }
}

function explain(error: unknown): string {
  return error instanceof FetchFailure ? error.message : (blameSite(error, false)?.message ?? String(error));
}
