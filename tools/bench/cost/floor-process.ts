// The least that a check could cost: a bare HTTP client, a parser and a decoder in one process, with no rule and no store.
import { gunzipSync } from 'node:zlib';
import { parse } from 'parse5';
import sharp from 'sharp';
import { flatOut } from '../../load/drive';
import { answerJobs } from '../ask-process';
import { loadPeer } from '../load-peer';
import { cpuMs } from '../measure';
import { IMAGES } from './sites';

interface Undici {
  request(
    url: string,
    options: object,
  ): Promise<{ statusCode: number; headers: { etag?: string }; body: { bytes(): Promise<Uint8Array> } }>;
}

const undici = loadPeer('undici') as Undici;
const etags = new Map<string, string | undefined>();
sharp.cache(false);
sharp.concurrency(1);

/** Undefined if it has not changed. */
async function get({ host, port }: URL, path: string): Promise<Uint8Array | undefined> {
  const options = { headers: { host, 'if-none-match': etags.get(host + path) } };
  const { statusCode, headers, body } = await undici.request(`http://127.0.0.1:${port}${path}`, options);
  etags.set(host + path, headers.etag);
  const bytes = await body.bytes();
  return statusCode === 304 ? undefined : bytes;
}

async function check(site: URL): Promise<void> {
  parse(gunzipSync((await get(site, '/')) ?? '').toString());
  for (const path of IMAGES) {
    const bytes = await get(site, path);
    // The smallest size at which sharp still reads every byte.
    if (bytes) await sharp(bytes).resize(8, 8, { kernel: 'nearest' }).raw().toBuffer();
  }
}

answerJobs(async (urls: string[]) => {
  return (await cpuMs(() => flatOut(urls.length, 32, (at) => check(new URL(urls[at] ?? ''))))) / urls.length;
});
