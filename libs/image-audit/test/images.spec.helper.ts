import { createCipheriv } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { FetchResponse, InspectImageRequest, Outcome } from '@gotalt/contracts';
import sharp from 'sharp';
import { createImageService, imageSettings } from '../src';
import { buildPrograms } from './programs.spec.helper';

export const options = { signal: new AbortController().signal };

/** Reads "Summer Sale" and "Free delivery until Sunday". A file, so that no test depends on the machine's fonts. */
export const banner = readFileSync(join(__dirname, 'banner.png'));

export const plain = (width, height, background = '#2a6') =>
  sharp({ create: { width, height, channels: 4, background }, limitInputPixels: false });

/** The same noise every time. */
export function noise(width, height) {
  const bytes = createCipheriv('aes-128-ctr', Buffer.alloc(16), Buffer.alloc(16)).update(
    Buffer.alloc(width * height * 3),
  );
  return sharp(bytes, { raw: { width, height, channels: 3 } });
}

export const svg = (inside, size = 100) =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${size}" height="${size}">${inside}</svg>`,
  );

/** A service whose gateway answers from `files`: bytes, an outcome, or a function that streams the answer. */
export function serviceWith(settings = {}, programFolder = buildPrograms()) {
  const files = new Map();
  const asked = [];
  const gateway = {
    async *fetch(request, callOptions) {
      asked.push({ request, ...callOptions });
      const file = files.get(request.url);
      if (typeof file === 'function') return yield* file();
      if (!Buffer.isBuffer(file)) return yield FetchResponse.create({ outcome: file });
      yield FetchResponse.create({ head: { contentType: 'image/png' } });
      yield FetchResponse.create({ chunk: file });
      yield FetchResponse.create({ outcome: Outcome.create({ finalUrl: request.url, httpStatus: 200 }) });
    },
  };
  const warnings = [];
  const warn = (fields, message) => warnings.push({ ...fields, message });
  const service = createImageService({ gateway, settings: imageSettings.parse(settings), programFolder, warn });

  function inspect(file, { image = { alt: 'An oak' }, signal = options.signal, ...request } = {}) {
    const url = typeof file === 'string' ? file : `https://site.test/${files.size}.png`;
    files.set(url, file);
    return service.inspectImage(InspectImageRequest.create({ image: { url, ...image }, ...request }), { signal });
  }
  return { ...service, inspect, asked, warnings };
}

export const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

export async function listen(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
