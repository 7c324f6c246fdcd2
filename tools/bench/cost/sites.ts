import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { crc32, gzipSync } from 'node:zlib';
import { send, startSite, type Answer, type ScriptedSite } from '@gotalt/testing/scripted-site';
import sharp from 'sharp';
import { outsideData } from '../../outside-data';

export const IMAGES = ['/logo.png', ...[1, 2, 3, 4, 5].map((number) => `/photo-${number}.jpg`)];

export interface Sites extends ScriptedSite {
  /** Of all bodies so far, as sent. */
  sentBytes(): number;
}

/** Each site has one of the saved real pages, whose own images give way to a logo and five photographs. */
export async function startSites(): Promise<Sites> {
  const tags = IMAGES.map((path, at) => `<img src="${path}" alt="An oak in its ${at + 1}0th year">`).join('');
  const pages = readdirSync(outsideData('pages')).map((name) =>
    readFileSync(outsideData('pages', name), 'utf8')
      .replace(/<(img|source|base|input\b[^>]*type=.?image)\b[^>]*>/gi, '')
      .replace(/<body\b[^>]*>/i, (body) => `${body}<script nonce="NONCE"></script>${tags}`),
  );
  const images = await Promise.all(IMAGES.map((path, at) => (path.endsWith('.png') ? logo() : photograph(at))));
  let bytes = 0;
  function answer(response: ServerResponse, given: Answer): void {
    bytes += given.body?.length ?? 0;
    send(response, given);
  }

  const site = await startSite({
    '/robots.txt': 'User-agent: *\nDisallow: /private/\n',
    '/': (response, { headers }) => {
      const html = pages[parseInt(headers.host?.replace(/^\D+/, '') ?? '') % pages.length] ?? '';
      const body = gzipSync(html.replace('NONCE', randomBytes(12).toString('hex')), { level: 4 });
      answer(response, { headers: { 'content-type': 'text/html; charset=utf-8', 'content-encoding': 'gzip' }, body });
    },
    '*': (response, { headers: { host = '', 'if-none-match': known }, url = '' }) => {
      const image = images[IMAGES.indexOf(url)];
      const etag = `"${crc32(host + url)}"`;
      if (!image) answer(response, { status: 404 });
      else if (known === etag) answer(response, { status: 304, headers: { etag } });
      // Decoders ignore what follows an image, and it makes each site's bytes its own.
      else answer(response, { headers: { etag }, body: Buffer.concat([image, Buffer.from(host)]) });
    },
  });
  return { ...site, sentBytes: () => bytes };
}

function logo(): Promise<Buffer> {
  const shapes =
    '<circle cx="50" cy="50" r="40" fill="#275"/><rect x="110" y="35" width="200" height="30" fill="#333"/>';
  return sharp(Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="320" height="100">${shapes}</svg>`))
    .png()
    .toBuffer();
}

/** About 220 kB. Every other one is progressive. */
async function photograph(index: number): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 } as const;
  const grain = await sharp({ create: { width: 400, height: 225, channels: 3, background: '#000', noise } })
    .png()
    .toBuffer();
  return sharp(grain)
    .resize(1600)
    .jpeg({ quality: 62, progressive: index % 2 === 0 })
    .toBuffer();
}
