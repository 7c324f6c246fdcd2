import { addTo } from '../collections';
import type { NamedImage } from './named-images';

/** One text on several different images. */
export interface SharedText {
  /** Every image that has it, in document order. */
  images: NamedImage[];
  /** How many different things they stand for. Images that link to one place stand for that place. */
  subjects: number;
}

/** One meaning is often drawn by several files: full and half stars, or a person's avatar at each size. */
const REPEATED_BY_NATURE =
  /(?<![a-z])(?:icons?|avatars?|gravatar|stars?|ratings?|badges?|emoji|smil(?:ey|ie)s?)(?![a-z])/i;
const SIZE_IN_ADDRESS =
  /[-_/]\d{2,4}x\d{0,4}(?=[./_@])|@\dx|(?<=[?&])(?:w|h|s|q|v|dpr|width|height|size|resize|fit)=[^&]*&?/g;

/** The address without what selects a size, so that a thumbnail is the same picture as its original. */
export function pictureOf({ url }: NamedImage): string {
  return url.startsWith('data:') ? url : url.replace(SIZE_IN_ADDRESS, '').replace(/(?:\.\w{3,4})?[?&]?$/, '');
}

/** Groups the images whose texts ought to differ. Icons, avatars and ratings are left out. */
export function sharedTexts(images: readonly NamedImage[]): SharedText[] {
  const byText = new Map<string, NamedImage[]>();
  for (const image of images) if (image.url && !image.isSmall) addTo(byText, image.text.toLowerCase(), image);

  return [...byText.values()]
    .filter((group) => group.length > 1)
    .map((group) => group.filter((image) => !repeatsByNature(image)))
    .map((group) => ({ images: group, subjects: subjectsOf(group) }));
}

function subjectsOf(images: readonly NamedImage[]): number {
  const destinationOrPicture = (image: NamedImage): string => {
    // A site's logo comes in light, dark and small.
    if (/logo/i.test(image.url.slice(-100))) return 'logo';
    const href = image.control?.attribute('href') ?? '#';
    return /^(?:#|javascript:|$)/.test(href) ? pictureOf(image) : href;
  };
  return Math.min(new Set(images.map(pictureOf)).size, new Set(images.map(destinationOrPicture)).size);
}

function repeatsByNature({ element, words, url }: NamedImage): boolean {
  const address = url.startsWith('data:') ? '' : url;
  return !element.is('img') || REPEATED_BY_NATURE.test(`${words} ${element.attribute('class') ?? ''} ${address}`);
}
