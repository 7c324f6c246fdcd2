import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';

export interface RawRequest {
  path: string;
  /** The request line and headers, as they arrived. */
  text: string;
  /** Counted from 1, in the order that connections were opened. */
  connection: number;
}

export interface RawSite {
  port: number;
  requests: RawRequest[];
  url(path?: string, host?: string): string;
  stop(): Promise<void>;
}

/** A server on loopback that leaves every byte of its answers to the test, for those that `node:http` will not send. */
export async function startRawSite(answer: (socket: Socket, request: RawRequest) => unknown): Promise<RawSite> {
  const requests: RawRequest[] = [];
  const sockets: Socket[] = [];
  const server = createServer({ noDelay: true }, (socket) => {
    const connection = sockets.push(socket);
    let text = '';
    socket.on('error', () => undefined);
    socket.on('data', (bytes: Buffer) => {
      text += bytes.toString('latin1');
      if (!text.endsWith('\r\n\r\n')) return;
      const request = { path: text.split(' ')[1] ?? '', text, connection };
      text = '';
      requests.push(request);
      answer(socket, request);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    port,
    requests,
    url: (path = '/', host = 'site.test') => `http://${host}:${port}${path}`,
    async stop() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}
