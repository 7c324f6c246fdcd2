import type { Outcome, PageImage } from '@gotalt/contracts';
import type { Header, Pixels } from './jobs';
import type { Problem } from './finding';

const OVERSIZED_BYTES = 2 * 1024 * 1024;
const OVERSIZED_PIXELS = 16_000_000;
/** Nothing can be made out in an image this thin. */
const SPACER_PX = 3;
/** An image at least this large both ways is more often content than ornament. */
const LARGE_PX = 300;

/** Sites give these to robots and hotlinkers, and still show the image to their visitors. */
const REFUSALS = new Set([401, 402, 403, 405, 406, 407, 412, 418, 451, 999]);
const GONE = new Set([404, 410]);
const UNREACHABLE = new Set(['dns', 'tls', 'connection', 'bad-redirect']);

/** What a failed request says about the image. Policy, our own limits and our own faults say nothing. */
export function judgeFailure({ failure, httpStatus }: Outcome): Problem[] {
  const { reason = '', message = '' } = failure ?? {};
  if (reason === 'too-large')
    return [{ rule: 'image-oversized', message: `The image is too large to read. ${message}` }];
  if (reason === 'http-error' && GONE.has(httpStatus)) {
    return [{ rule: 'image-broken', message: `The image does not exist: its address answered ${httpStatus}.` }];
  }
  if (reason === 'http-error' ? !REFUSALS.has(httpStatus) : UNREACHABLE.has(reason)) {
    return [{ rule: 'image-unavailable', message: `The image could not be loaded. ${message}` }];
  }
  return [];
}

/** An SVG is drawn at the size that we choose, whatever it declares. */
export function isPastLimit({ format, width, height }: Header, maxPixels: number): boolean {
  return format !== 'svg' && width * height > maxPixels;
}

export function judgeSize(sizeBytes: number, header: Header | undefined): Problem[] {
  const { width = 0, height = 0 } = header?.format === 'svg' ? {} : (header ?? {});
  const excesses = [
    sizeBytes > OVERSIZED_BYTES && `${(sizeBytes / 1024 / 1024).toFixed(1)} MiB`,
    width * height > OVERSIZED_PIXELS && `${width} × ${height} pixels`,
  ].filter(Boolean);
  if (excesses.length === 0) return [];
  return [{ rule: 'image-oversized', message: `The image is ${excesses.join(' and ')}, more than a page needs.` }];
}

/** An SVG has no size of its own and may draw what we do not load, and an animation may start on a blank frame. */
export function showsNothing({ format, width, height, animated }: Header, { invisible }: Pixels): boolean {
  return format !== 'svg' && (Math.min(width, height) <= SPACER_PX || (invisible && !animated));
}

export function judgeAlt({ alt }: PageImage, header: Header, pixels: Pixels): Problem[] {
  if (alt === undefined) return [];
  const size = `${header.width} × ${header.height} pixels`;
  if (showsNothing(header, pixels)) {
    const what = pixels.invisible ? `fully transparent (${size})` : `only ${size}`;
    return alt.trim() ? [{ rule: 'image-spacer-alt', message: `The image is ${what}, yet it has alt text.` }] : [];
  }
  const large = header.format !== 'svg' && Math.min(header.width, header.height) >= LARGE_PX;
  if (alt.trim() || !large || pixels.plain) return [];
  return [{ rule: 'image-large-decorative', message: `An empty alt marks this image of ${size} as decorative.` }];
}
