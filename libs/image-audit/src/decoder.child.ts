// The child process that decodes images.
import { serveJobs } from './sandbox/serve-jobs';
import sharp from 'sharp';
import type { Decoded, DecodeJob, Header, Pixels } from './jobs';

const THUMBNAIL_PX = 144;
const PREVIEW_PX = 1280;

/** Up to this size, looking at every pixel costs less than shrinking the image first. */
const CHEAPER_WHOLE_PIXELS = 256 * 256;

sharp.cache(false);
sharp.concurrency(1);

// An image that is read from memory has no base address, so librsvg loads nothing that an SVG refers to.
// The pixel limit is ours to apply, so that we can say how large the image is.
const open = (bytes: Uint8Array) => sharp(bytes, { failOn: 'truncated', limitInputPixels: false, autoOrient: true });
const within = (side: number) => ({ width: side, height: side, fit: 'inside', withoutEnlargement: true }) as const;

/** Only sharp's refusal of the site's bytes is caught. Any other error is a bug of ours, and crashes the process. */
const badImage = (): undefined => undefined;

async function readHeader(bytes: Uint8Array): Promise<Header | undefined> {
  const metadata = await open(bytes).metadata().catch(badImage);
  if (!metadata) return undefined;
  const { format, compression, autoOrient, pages = 1 } = metadata;
  const heif = compression === 'av1' ? 'avif' : 'heic';
  return { format: format === 'heif' ? heif : format, ...autoOrient, animated: pages > 1 };
}

async function readPixels({ bytes, product }: DecodeJob, header: Header): Promise<Pixels | undefined> {
  const wantPreview = product === 'preview';
  const image = open(bytes);
  if (product !== 'facts' || header.width * header.height > CHEAPER_WHOLE_PIXELS) {
    image.resize(within(wantPreview ? PREVIEW_PX : THUMBNAIL_PX));
  }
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

async function* decode(job: DecodeJob): AsyncIterable<Decoded> {
  const header = await readHeader(job.bytes);
  yield { header };
  if (!header || header.width * header.height > job.maxPixels) return;
  yield { header, pixels: await readPixels(job, header) };
}

serveJobs(decode);
