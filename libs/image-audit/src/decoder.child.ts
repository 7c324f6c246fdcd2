// The child process that decodes images.
import { serveJobs } from './sandbox/serve-jobs';
import sharp, { type Metadata } from 'sharp';
import { shareDrawn, shareOfPng } from './cut-short';
import type { Decoded, DecodeJob, Header, Pixels, Product } from './jobs';
import { isPastLimit } from './judge';
import { atDefaultSize } from './svg-viewport';

const THUMBNAIL_PX = 144;
const PREVIEW_PX = 1280;

/** Up to this size, looking at every pixel costs less than shrinking the image first. */
const CHEAPER_WHOLE_PIXELS = 256 * 256;

/** A file that ends early is taken for whole if this much of its picture is there. */
const ENOUGH_DRAWN = 0.9;
const DRAWN_IN_PART = ['jpeg', 'png', 'gif'];

sharp.cache(false);
sharp.concurrency(1);

interface Source {
  bytes: Buffer;
  /** Decoded as a browser would: as far as its data goes, and however long or deep the parts of an SVG are. */
  lenient: boolean;
}

// An image that is read from memory has no base address, so librsvg loads nothing that an SVG refers to.
// The pixel limit is ours to apply, so that we can say how large the image is. The sandbox bounds all the rest.
const open = ({ bytes, lenient }: Source) =>
  sharp(bytes, {
    failOn: lenient ? 'none' : 'truncated',
    unlimited: lenient,
    limitInputPixels: false,
    autoOrient: true,
  });
const within = (side: number) => ({ width: side, height: side, fit: 'inside', withoutEnlargement: true }) as const;

/** Only sharp's refusal of the site's bytes is caught. Any other error is a bug of ours, and crashes the process. */
const badImage = (): undefined => undefined;

async function measure(bytes: Buffer): Promise<{ source: Source; metadata: Metadata } | undefined> {
  const attempt = async (source: Source) => {
    const metadata = await open(source).metadata().catch(badImage);
    return metadata && { source, metadata };
  };
  const measured = (await attempt({ bytes, lenient: false })) ?? (await attempt({ bytes, lenient: true }));
  const lacksSize = !measured || (measured.metadata.format === 'svg' && measured.metadata.width === 1);
  const sized = lacksSize && atDefaultSize(bytes);
  return (sized && (await attempt({ bytes: sized, lenient: true }))) || measured;
}

function headerOf(metadata: Metadata): Header {
  const { format, compression, autoOrient, pages = 1 } = metadata;
  const heif = compression === 'av1' ? 'avif' : 'heic';
  return { format: format === 'heif' ? heif : format, ...autoOrient, animated: pages > 1 };
}

async function readPixels(source: Source, header: Header, product: Product): Promise<Pixels | undefined> {
  const wantPreview = product === 'preview';
  const image = open(source);
  const size = within(wantPreview ? PREVIEW_PX : THUMBNAIL_PX);
  // An SVG's own size is only a unit, and may be far too small to read it at.
  if (header.format === 'svg') image.resize({ ...size, withoutEnlargement: false });
  else if (product !== 'facts' || header.width * header.height > CHEAPER_WHOLE_PIXELS) image.resize(size);
  const decoded = await image
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(badImage);
  if (!decoded) return undefined;
  const { data, info } = decoded;
  const copy = () => sharp(data, { raw: { width: info.width, height: info.height, channels: 4 } });

  let opacity = 0;
  let lightness = 0;
  let plain = true;
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] ?? 0;
    opacity += alpha;
    lightness += alpha * (data[at + 1] ?? 0);
    plain &&= data.readUInt32BE(at) === data.readUInt32BE(0);
  }
  const facts = { invisible: opacity === 0, plain: plain || opacity === 0 };
  if (product === 'facts') return facts;

  // A white logo on a transparent ground would vanish on white.
  const ground = { background: lightness > opacity * 200 ? '#333' : '#fff' };

  return {
    ...facts,
    thumbnail: await copy().flatten(ground).resize(within(THUMBNAIL_PX)).webp({ quality: 60 }).toBuffer(),
    preview: wantPreview ? await copy().flatten(ground).jpeg({ quality: 85 }).toBuffer() : undefined,
  };
}

async function isDrawnEnough(bytes: Buffer, { format }: Header): Promise<boolean> {
  if (format === 'png') return (await shareOfPng(bytes)) >= ENOUGH_DRAWN;
  // Not turned upright, so that what is missing is at the end.
  const image = sharp(bytes, { failOn: 'none', limitInputPixels: false }).resize(within(THUMBNAIL_PX));
  const rgba = await image.toColourspace('srgb').ensureAlpha().raw().toBuffer().catch(badImage);
  return rgba !== undefined && shareDrawn(rgba) >= ENOUGH_DRAWN;
}

async function* decode({ bytes, maxPixels, product }: DecodeJob): AsyncIterable<Decoded> {
  const measured = await measure(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const header = measured && headerOf(measured.metadata);
  yield { header };
  if (!header || isPastLimit(header, maxPixels)) return;

  const { source, metadata } = measured;
  const mayBeCut = DRAWN_IN_PART.includes(header.format);
  const pixels = mayBeCut && source.lenient ? undefined : await readPixels(source, header, product);
  if (pixels || !mayBeCut) yield { header, pixels };
  else if (header.format === 'png' && metadata.isProgressive) yield { header, blurred: true };
  else if (await isDrawnEnough(source.bytes, header)) {
    yield { header, pixels: await readPixels({ ...source, lenient: true }, header, product) };
  }
}

serveJobs(decode);
