import { cut } from '@gotalt/wording';
import type { Element } from '../dom/element';
import { RESULT_LIMITS } from '../limits';
import type { Page } from '../page';
import { isBlank, setOf, tidy } from '../text';
import { isWebAddress, withoutFragment } from './addresses';
import { imageSources, isPlaceholderFile, type ImageSource } from './image-source';
import { noscriptTwin } from './noscript-twin';

export interface ImageUse extends Pick<ImageSource, 'from'> {
  element: Element;
  /** Absolute where that is possible; empty if the element names no image. */
  url: string;
  alt: string | undefined;
}

const SPACER_PIXELS = 3;
const ICON_PIXELS = 48;
const PAGE_FURNITURE = setOf('banner complementary contentinfo navigation');

/** The images and image buttons that are not hidden. */
export function readImages(page: Page): ImageUse[] {
  const sourceOf = imageSources(page);
  const images = page.tagged('img').filter((image) => image.isHtml && (!image.hidden || awaitsLoader(image, page)));
  const buttons = page.shown('input').filter((input) => input.inputType === 'image');
  const elements = [...images, ...buttons].sort((one, other) => one.index - other.index);

  return elements.map((element) => {
    const { address, from } = sourceOf(element);
    const alt = element.attribute('alt');
    return {
      element,
      url: address ? absolute(address, page) : '',
      from,
      alt: alt && cut(tidy(alt) || ' ', RESULT_LIMITS.text),
    };
  });
}

/** The distinct images that are worth fetching, content first. */
export function imageCandidates(images: readonly ImageUse[]): ImageUse[] {
  const byAddress = new Map<string, { image: ImageUse; rank: number }>();
  for (const image of images) {
    if (image.from === 'placeholder' || !isFetchable(image.url) || isSpacer(image)) continue;
    const rank = rankOf(image);
    const best = byAddress.get(image.url) ?? { image, rank };
    if (tellingness(image) > tellingness(best.image)) best.image = image;
    best.rank = Math.min(best.rank, rank);
    byAddress.set(image.url, best);
  }
  return [...byAddress.values()].sort((one, other) => one.rank - other.rank).map(({ image }) => image);
}

/** Some loaders hide an image until it has its address, and show its twin to visitors without scripts. */
function awaitsLoader(image: Element, page: Page): boolean {
  return !image.parent?.hidden && !image.ariaHidden && !image.has('src') && noscriptTwin(image, page) !== undefined;
}

function absolute(source: string, page: Page): string {
  if (/^data:/i.test(source)) return `data:${source.slice('data:'.length)}`;
  return withoutFragment(page.resolve(source)?.href ?? source);
}

function isFetchable(url: string): boolean {
  return url.startsWith('data:') ? url.length <= RESULT_LIMITS.dataAddress : isWebAddress(url);
}

/** Tracking pixels too. */
function isSpacer(image: ImageUse): boolean {
  const { element, url } = image;
  return element.offScreen || isPlaceholderFile(url) || isEmbeddedPixel(url) || shortestSide(image) <= SPACER_PIXELS;
}

/** The headers of a GIF and of a PNG that measure one pixel each way. */
function isEmbeddedPixel(url: string): boolean {
  return /^data:[^,]{0,40},(?:R0lGOD[dl]hAQABA|iVBORw0KGgoAAAANSUhEUgAAAAEAAAAB)/.test(url);
}

/** In pixels, as far as the markup says. */
function shortestSide({ element: image, from }: ImageUse): number {
  const style = image.attribute('style') ?? '';
  const width = /(?:^|[;\s])width: ?(\d+)(?:px|;|$)/i.exec(style)?.[1] ?? image.attribute('width');
  const height = /(?:^|[;\s])height: ?(\d+)(?:px|;|$)/i.exec(style)?.[1] ?? image.attribute('height');
  // Responsive images are often given zero or one for a size, and sized by a stylesheet.
  if (from === 'elsewhere' || image.has('srcset'))
    return Math.min(pixels(width, SPACER_PIXELS), pixels(height, SPACER_PIXELS));
  return Math.min(pixels(width, -1), pixels(height, -1));
}

/** Infinity for a size that is not in pixels, or not above `floor`. */
function pixels(size: string | undefined, floor: number): number {
  const value = /^\d+(?:px)?$/.test(size ?? '') ? parseInt(size ?? '', 10) : Infinity;
  return value > floor ? value : Infinity;
}

/** Lower for an image that is more likely to be content. */
function rankOf(image: ImageUse): number {
  const region = image.element.ancestor(
    ({ role = '' }) => role === 'main' || role === 'article' || PAGE_FURNITURE.has(role),
  );
  const placeRank = region ? (PAGE_FURNITURE.has(region.role ?? '') ? 2 : 0) : 1;
  return placeRank + (image.element.role === 'none' ? 3 : 0) + (shortestSide(image) <= ICON_PIXELS ? 6 : 0);
}

/** Words say more than an empty alt, and that more than none. */
function tellingness({ alt }: ImageUse): number {
  return alt === undefined ? -1 : isBlank(alt) ? 0 : alt.length;
}
