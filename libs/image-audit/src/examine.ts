import { endingOf, failure, type ImageResult, type PageImage } from '@gotalt/contracts';
import type { Decoded, DecodeJob, Header, Pixels, Product } from './jobs';
import type { Problem } from './finding';
import { wholePhotograph } from './jpeg-structure';
import { judgeAlt, judgeSize, showsNothing } from './judge';
import type { Run } from './sandbox/sandbox';
import { looksLikeHtml, undecodedFormat } from './sniff';

/** What an image's bytes turned out to be. */
export interface Examination {
  facts: Partial<ImageResult>;
  problems: Problem[];
  preview?: Uint8Array;
  /** Present if it is a whole image. */
  sound?: SoundImage;
}

/** All that its findings depend on, but for its alt text. */
export type SoundImage = Header & Pick<Pixels, 'invisible' | 'plain'> & { sizeBytes: number };

export interface Examiner {
  maxPixels: number;
  product: Product;
  decode(job: DecodeJob): Promise<Run<Decoded>>;
}

export function broken(message: string, facts: Partial<ImageResult> = {}): Examination {
  return { facts, problems: [{ rule: 'image-broken', message }] };
}

export async function examine(image: PageImage, bytes: Buffer, examiner: Examiner): Promise<Examination> {
  if (bytes.length === 0) {
    return { facts: {}, problems: [{ rule: 'image-empty', message: 'The image is an empty file.' }] };
  }
  const { maxPixels } = examiner;
  const format = undecodedFormat(bytes);
  const { answer, stopped } = format ? {} : await decodeIfNeeded(bytes, examiner);
  const { header, pixels } = answer ?? {};

  const facts = { format: format ?? header?.format, width: header?.width, height: header?.height };
  const problems = judgeSize(bytes.length, header);
  const notInspected = (why: string): Examination => ({
    facts: { ...facts, message: `Not inspected: ${why}.` },
    problems,
  });

  if (format) return notInspected(`GotAltBot does not decode ${format.toUpperCase()} images`);
  if (stopped === 'crash') {
    const message = "Not inspected: GotAltBot's image decoder crashed. This says nothing about the image.";
    return { facts: { ...facts, ...endingOf(failure('internal', message)) }, problems };
  }
  if (stopped) return notInspected(`decoding it takes too much ${stopped}`);
  if (!header) {
    if (looksLikeHtml(bytes)) return broken('The address gives an HTML page, not an image.');
    return broken('The file is not an image, or its start is damaged.');
  }
  if (header.width * header.height > maxPixels) {
    const size = `${header.width} × ${header.height} pixels`;
    const message = `The image is ${size}, over the limit of ${maxPixels / 1e6} megapixels, so it was not decoded.`;
    return {
      facts: { ...facts, ...endingOf(failure('too-large', message)) },
      problems: [{ rule: 'image-oversized', message }],
    };
  }
  if (!pixels) {
    if (header.format === 'heic') return notInspected('GotAltBot does not decode HEIC images');
    // It was well-formed enough to be measured, so a browser may well draw it.
    if (header.format === 'svg') return notInspected('this SVG is too complex to draw');
    return broken(`The ${header.format.toUpperCase()} file is cut short or damaged.`, facts);
  }
  const { invisible, plain, thumbnail, preview } = pixels;
  const examined = examineSound(image, { ...header, invisible, plain, sizeBytes: bytes.length });
  if (thumbnail) examined.facts.thumbnail = `data:image/webp;base64,${Buffer.from(thumbnail).toString('base64')}`;
  return { ...examined, preview: showsNothing(header, pixels) ? undefined : preview };
}

async function decodeIfNeeded(bytes: Buffer, examiner: Examiner): Promise<Run<Decoded>> {
  const { maxPixels, product } = examiner;
  const header = product === 'facts' ? wholePhotograph(bytes) : undefined;
  if (header) return { answer: { header, pixels: { invisible: false, plain: false } } };
  return examiner.decode({ bytes, maxPixels, product });
}

export function examineSound(image: PageImage, sound: SoundImage): Examination {
  const { format, width, height, sizeBytes } = sound;
  const problems = [...judgeSize(sizeBytes, sound), ...judgeAlt(image, sound, sound)];
  return { facts: { format, width, height, sizeBytes }, problems, sound };
}
