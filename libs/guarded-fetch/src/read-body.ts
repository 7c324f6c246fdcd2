import { failure } from '@gotalt/contracts';
import { figure } from '@gotalt/wording';
import { FetchFailure } from './fetch-failure';
import { header, type Answer } from './http/connections';
import { decompress } from './http/decompress';
import type { ResourceRules } from './resources';

const MEDIA_TYPE = /^\s*([\w.+-]{1,60}\/[\w.+-]{1,80})/;
const HTML_TYPES = new Set(['text/html', 'application/xhtml+xml']);

/** An answer's body, decompressed and counted. Past the limit, one byte more is passed on to show that it was cut. */
export async function* readBody({ headers, body }: Answer, rules: ResourceRules): AsyncGenerator<Buffer> {
  const type = MEDIA_TYPE.exec(header(headers, 'content-type') ?? '')?.[1]?.toLowerCase();
  if (rules.htmlOnly && type !== undefined && !HTML_TYPES.has(type)) {
    throw new FetchFailure(failure('not-html', `The address is not a web page: the site says that it is ${type}.`));
  }
  if (rules.whenTooLarge === 'refuse' && Number(headers['content-length']) > rules.maxBytes) throw tooLarge(rules);

  let room = rules.maxBytes;
  for await (const chunk of decompress(body, headers['content-encoding'])) {
    yield Buffer.from(chunk.buffer, chunk.byteOffset, Math.min(chunk.length, room + 1));
    room -= chunk.length;
    if (room >= 0) continue;
    if (rules.whenTooLarge === 'cut') return;
    throw tooLarge(rules);
  }
}

function tooLarge({ noun, maxBytes }: ResourceRules): FetchFailure {
  const mebibytes = maxBytes / 2 ** 20;
  const size = Number.isInteger(mebibytes) ? `${mebibytes} MiB` : `${figure(maxBytes)} bytes`;
  return new FetchFailure(failure('too-large', `The ${noun} is larger than the limit of ${size}.`));
}
