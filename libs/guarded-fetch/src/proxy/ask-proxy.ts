import { request } from 'node:http';
import type { Socket } from 'node:net';
import type { ProxyAddress } from './proxy-address';

export interface ProxyQuestion {
  method: 'CONNECT' | 'OPTIONS';
  path: string;
  headers: Record<string, string>;
}

/** Sends one request on a new connection, which is the caller's to close once the head of an answer has come. */
export function askProxy(
  proxy: ProxyAddress,
  { method, path, headers }: ProxyQuestion,
  signal: AbortSignal,
): Promise<{ status: number; socket: Socket }> {
  const { host, port } = proxy;
  const asking = request({ host, port, method, path, headers: { ...headers, ...proxy.headers() }, ...OWN_CONNECTION });
  // As an option of the request, the signal could outlive it and cut the tunnel.
  const abort = (): void => void asking.destroy(signal.reason as Error);
  signal.addEventListener('abort', abort);
  if (signal.aborted) abort();

  return new Promise<{ status: number; socket: Socket }>((resolve, reject) => {
    asking.on('error', reject);
    asking.once('response', ({ statusCode = 0, socket }) => resolve({ status: statusCode, socket }));
    asking.once('connect', ({ statusCode = 0 }, socket, head) => {
      // Whoever reads the socket finds an error there later. Until then it must not go unhandled.
      socket.on('error', () => undefined).unshift(head);
      resolve({ status: statusCode, socket });
    });
    asking.end();
  }).finally(() => signal.removeEventListener('abort', abort));
}

const OWN_CONNECTION = { agent: false, setHost: false } as const;
