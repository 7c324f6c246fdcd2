import { once } from 'node:events';
import { createServer } from 'node:http';
import { LOOPBACK, reservePort } from '@gotalt/local-servers';
import { NOT_FOUND, PAGES, REDIRECTS, robotsFile, sitemapFile } from './pages';
import { drawPictures } from './pictures';

const USUAL_PORT = 7180;
const HTML = 'text/html; charset=utf-8';

export interface SampleSite {
  url: string;
  pageUrls: string[];
  /** `address:port`, as the address guard's exceptions are written. */
  address: string;
  close: () => void;
}

export async function startSampleSite(): Promise<SampleSite> {
  const { port, release } = await reservePort(USUAL_PORT);
  const address = `${LOOPBACK}:${port}`;
  const origin = `http://${address}`;

  const files = new Map<string, { type: string; body: string | Buffer }>([
    ['/robots.txt', { type: 'text/plain; charset=utf-8', body: robotsFile(origin) }],
    ['/sitemap.xml', { type: 'application/xml', body: sitemapFile(origin) }],
  ]);
  for (const [path, body] of Object.entries(PAGES)) files.set(path, { type: HTML, body });
  for (const [path, body] of await drawPictures()) files.set(path, { type: 'image/jpeg', body });

  const server = createServer(({ url = '/' }, response) => {
    const path = url.replace(/\?.*/s, '');
    const location = REDIRECTS[path];
    const file = files.get(path);
    if (location) response.writeHead(301, { location }).end();
    else response.writeHead(file ? 200 : 404, { 'content-type': file?.type ?? HTML }).end(file?.body ?? NOT_FOUND);
  });
  await once(server.listen(port, LOOPBACK), 'listening');

  return {
    url: `${origin}/`,
    pageUrls: Object.keys(PAGES).map((path) => origin + path),
    address,
    close() {
      server.close().closeAllConnections();
      release();
    },
  };
}
