import { once } from 'node:events';
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type ServerResponse,
} from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';

export interface Answer {
  status?: number;
  headers?: OutgoingHttpHeaders;
  body?: string | Uint8Array;
}

/** A string is a 200: plain text for robots.txt, HTML for the rest. A function answers by itself, or never. */
export type Route = string | Answer | ((response: ServerResponse, request: IncomingMessage) => unknown);

/** Keys, tried in this order: `name.test/path?query`, `/path?query`, `*`. With none of them the answer is 404. */
export type Routes = Record<string, Route>;

export interface SeenRequest {
  method: string;
  /** The Host header's name, without its port. */
  host: string;
  path: string;
  headers: IncomingHttpHeaders;
  time: number;
}

export interface ScriptedSite {
  port: number;
  /** Can be changed while the site runs. */
  routes: Routes;
  requests: SeenRequest[];
  /** The address of `path` on this server, under a name that the test maps to loopback. */
  url(path?: string, host?: string): string;
  /** The paths that were asked for, in order, of one name or of all. */
  paths(host?: string): string[];
  /** Connections now, and the most there have been at once. */
  connections: { open: number; most: number };
  stop(): Promise<void>;
}

/** A web server on loopback that plays any number of sites and records what they were asked. */
export async function startSite(routes: Routes = {}, tls?: { key: string; cert: string }): Promise<ScriptedSite> {
  const requests: SeenRequest[] = [];
  const connections = { open: 0, most: 0 };
  const server = tls ? createSecureServer(tls) : createServer();

  server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    const { method = '', url: path = '', headers } = request;
    const host = (headers.host ?? '').replace(/:\d+$/, '');
    requests.push({ method, host, path, headers, time: Date.now() });
    const route = routes[host + path] ?? routes[path] ?? routes['*'] ?? { status: 404, body: 'Not found' };
    if (typeof route === 'function') route(response, request);
    else send(response, typeof route === 'string' ? text(route, path) : route);
  });
  server.on('connection', (socket: NodeJS.Socket) => {
    connections.most = Math.max(connections.most, ++connections.open);
    socket.once('close', () => connections.open--);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  return {
    port,
    routes,
    requests,
    connections,
    url: (path = '/', host = 'site.test') => `${tls ? 'https' : 'http'}://${host}:${port}${path}`,
    paths: (host) => requests.filter((seen) => host === undefined || seen.host === host).map((seen) => seen.path),
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

export function send(response: ServerResponse, { status = 200, headers = {}, body = '' }: Answer): void {
  response.writeHead(status, { 'content-length': Buffer.byteLength(body), ...headers }).end(body);
}

function text(body: string, path: string): Answer {
  return { headers: { 'content-type': `text/${path === '/robots.txt' ? 'plain' : 'html'}; charset=utf-8` }, body };
}

export function redirect(location: string, status = 302): Answer {
  return { status, headers: { location } };
}

/** A page with no fault of its own. */
export function page(content = '', title = 'A page about oaks'): string {
  return `<!doctype html><html lang="en"><head><title>${title}</title></head><body><main><h1>${title}</h1>
<p>Oaks grow slowly and live for centuries, feeding more kinds of insect than any other tree.</p>${content}</main></body></html>`;
}

/** A small, valid image. */
export const picture: Answer = {
  headers: { 'content-type': 'image/svg+xml' },
  body: '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="48"><circle cx="32" cy="24" r="20" fill="green"/></svg>',
};

/** Takes the request and never answers. */
export const hang: Route = () => undefined;

/** Answers with a byte now and then, for ever. */
export const trickle: Route = (response) => {
  response.writeHead(200, { 'content-type': 'text/html' });
  const timer = setInterval(() => response.write(' '), 20);
  response.once('close', () => clearInterval(timer));
};

/** Answers with `start`, and then as much as the reader will take. */
export function endless(start = ''): Route {
  const filler = Buffer.from('# more\n'.repeat(9000));
  return (response) => {
    const pour = (): void => {
      while (!response.destroyed && response.write(filler));
    };
    response.writeHead(200, { 'content-type': 'text/html' }).on('drain', pour).write(start);
    pour();
  };
}

/** The settings under which every name leads to loopback, and the guard lets these sites through. */
export function settingsFor(...sites: Pick<ScriptedSite, 'port'>[]): Record<string, string> {
  return {
    GOTALT_RESOLVE: '*=127.0.0.1',
    GOTALT_ALLOW_ADDRESSES: sites.map(({ port }) => `127.0.0.1:${port}`).join(','),
  };
}
