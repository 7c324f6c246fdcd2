import { endingOf, failure, type Outcome, type PageImage } from '@gotalt/contracts';
import { broken, type Examination, type SoundImage } from './examination';
import type { Decoded, DecodeJob, Product } from './jobs';
import { wholePhotograph } from './jpeg-structure';
import { isPastLimit, judgeAlt, judgeSize, showsNothing } from './judge';
import { judgeOtherBytes, withheld } from './not-an-image';
import type { Run } from './sandbox/sandbox';
import { isUnusualSvg, undecodedFormat } from './sniff';

export interface Examiner {
  maxPixels: number;
  product: Product;
  decode(job: DecodeJob): Promise<Run<Decoded>>;
}

/** AWS's firewall sends its challenge under this status, and without a body unless HTML was asked for. */
const ACCEPTED = 202;
/** A beacon's way of showing nothing. */
const NO_CONTENT = 204;

/** `outcome` is of the request that brought the bytes, if one did. */
export async function examine(
  image: PageImage,
  bytes: Buffer,
  examiner: Examiner,
  outcome?: Outcome,
): Promise<Examination> {
  if (bytes.length === 0) {
    if (outcome?.httpStatus === ACCEPTED) return withheld();
    if (outcome?.httpStatus === NO_CONTENT && !image.alt?.trim()) return { facts: {}, problems: [] };
    return { facts: {}, problems: [{ rule: 'image-empty', message: 'The image is an empty file.' }] };
  }
  const { maxPixels } = examiner;
  const format = undecodedFormat(bytes);
  const { answer, stopped } = format ? {} : await decodeIfNeeded(bytes, examiner);
  const { header, pixels, blurred } = answer ?? {};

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
  if (!header && isUnusualSvg(bytes))
    return notInspected('GotAltBot does not decode an SVG that is written in this way');
  if (!header) return judgeOtherBytes(bytes, outcome);
  if (isPastLimit(header, maxPixels)) {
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
    if (blurred) return notInspected('this interlaced PNG ends early, so browsers show it with less detail');
    return broken(`The ${header.format.toUpperCase()} file is cut short or damaged.`, facts);
  }
  const { invisible, plain, thumbnail, preview } = pixels;
  const examined = examineSound(image, { ...header, invisible, plain, sizeBytes: bytes.length });
  if (thumbnail) examined.facts.thumbnail = `data:image/webp;base64,${Buffer.from(thumbnail).toString('base64')}`;
  // A sprite sheet is blank until an address's fragment picks one of its pictures.
  const isBlank = showsNothing(header, pixels) || (header.format === 'svg' && invisible);
  return { ...examined, preview: isBlank ? undefined : preview };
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
