import { DamagedStream } from '@gotalt/compression';
import { failure } from '@gotalt/contracts';
import { figure } from '@gotalt/wording';
import { FetchFailure } from './fetch-failure';
import { headerList, type Answer } from './http/answer';
import { CutShort, MalformedAnswer } from './http/answer-failures';
import { contentTypeOf } from './http/content-type';
import { decompress, gunzipIfGzip } from './http/decompress';
import type { ResourceRules } from './resources';

const HTML_TYPES = new Set(['text/html', 'application/xhtml+xml', '']);
const LINE_ENDS = new Set<number | undefined>([0x0a, 0x0d, undefined]);

/**
 * An answer's body, decompressed and counted. Past the limit, one byte more is passed on to show that it was cut.
 * `onUnfinished` is called if its compressed stream stopped early and the rules allow that.
 */
export async function* readBody(
  answer: Answer,
  rules: ResourceRules,
  onUnfinished: () => void,
): AsyncGenerator<Uint8Array> {
  const { headers, declaredBytes } = answer;
  const { mediaType } = contentTypeOf(headers);
  if (rules.htmlOnly && !HTML_TYPES.has(mediaType)) {
    throw new FetchFailure(
      failure('not-html', `The address is not a web page: the site says that it is ${mediaType}.`),
    );
  }
  if (rules.whenTooLarge === 'refuse' && (declaredBytes ?? 0) > rules.maxBytes) throw tooLarge(rules);

  const codings = ['content-encoding', 'transfer-encoding'].flatMap((name) => headerList(headers, name));
  const decoded = decompress(answer.body, codings, rules.maxBytes);
  let bytes = 0;
  let lastByte: number | undefined;
  try {
    for await (const chunk of rules.linesOfRules ? gunzipIfGzip(decoded, rules.maxBytes) : decoded) {
      yield chunk.subarray(0, rules.maxBytes - bytes + 1);
      bytes += chunk.length;
      lastByte = chunk.at(-1);
      if (bytes <= rules.maxBytes) continue;
      if (rules.whenTooLarge === 'cut') return;
      throw tooLarge(rules);
    }
  } catch (error) {
    // Chromium too forgives a Content-Length that was measured before compression.
    if (error instanceof CutShort && bytes === declaredBytes) return;
    const unfinished = error instanceof DamagedStream && error.problem === 'was cut short';
    if (!unfinished || !rules.usableInPart || bytes === 0) throw error;
    onUnfinished();
  }

  const cutsLine = bytes === declaredBytes && !LINE_ENDS.has(lastByte) && !LINE_ENDS.has(answer.surplus()[0]);
  if (rules.linesOfRules && cutsLine) {
    throw new MalformedAnswer('its Content-Length ends the body in the middle of a line');
  }
}

function tooLarge({ noun, maxBytes }: ResourceRules): FetchFailure {
  const mebibytes = maxBytes / 2 ** 20;
  const size = Number.isInteger(mebibytes) ? `${mebibytes} MiB` : `${figure(maxBytes)} bytes`;
  return new FetchFailure(failure('too-large', `The ${noun} is larger than the limit of ${size}.`));
}
