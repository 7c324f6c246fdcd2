import { remembering } from '../collections';
import { screensOf } from '../css/media';
import type { Document } from '../dom/document';
import type { Element } from '../dom/element';
import { DESKTOP } from '../screens';
import { isBlank, unlessBlank } from '../text';
import { chooseFromSet, isTemplate } from './image-sizes';
import { lazyAddresses } from './lazy-attributes';
import { noscriptTwin } from './noscript-twin';

export interface ImageSource {
  /** As written. */
  address: string | undefined;
  /** Where it came from: src; a source set or a loader; or src, though a script will put we know not what there. */
  from: 'src' | 'elsewhere' | 'placeholder';
}

const NOTHING = /(?:^|\/)(?:spacer|blank|pixel|clear|transparent|trans|shim|1x1|1px)\.(?:gif|png)(?:$|[?#])/i;
/** A real image may have such a name too, so it only gives way to another address. */
const STAND_IN =
  /placeholder|lazy|lqip|spinner|dummy|blur|(?<![a-z])(?:(?:pre)?load(?:ing|er)?|blank|empty|spacer|pixel|transparent|gr[ae]y|default|no-?(?:image|pic)|1x1|1px)(?![a-z])/i;
const NO_FILE = /^(?:(?:data|about|blob|javascript):|#|\/\/:0)/i;
const LAZY_CLASS = /lazy|lozad|unveil|defer/i;
const SHOWN_BY_BROWSERS = /^(?:$|image\/(?:a?png|avif|gif|jpe?g|svg\+xml|webp)\b)/;

/** Evaluating a media query costs about as much as reading this many characters. */
const STEPS_FOR_A_QUERY = 200;

/** Whether an address has one of the names that sites give to an image of nothing. */
export function isPlaceholderFile(address: string): boolean {
  return NOTHING.test(address);
}

/**
 * Returns a function that finds the image that a visitor with a wide screen would see, once scripts have run. An element
 * with many sizes is still one image.
 */
export function imageSources(document: Document): (image: Element) => ImageSource {
  const holdsOnDesktop = remembering((media: string) => {
    document.budget.spend(STEPS_FOR_A_QUERY);
    return isBlank(media) || (screensOf(media) & DESKTOP) > 0;
  });
  const offersOf = remembering((picture: Element) => {
    const offers = picture.children.flatMap((source) => offerOf(source) ?? []);
    return { first: offers[0], fitting: offers.find(({ media }) => holdsOnDesktop(media)) };
  });

  return (image) => {
    const source = unlessBlank(image.attribute('src'))?.trim();
    const { first, fitting } = image.parent?.is('picture') ? offersOf(image.parent) : {};
    const lazy = lazyAddresses(image);
    const usable = source === undefined || isTemplate(source) ? undefined : source;
    const shown = fitting?.address ?? chooseFromSet(image.attribute('srcset'), usable);
    const isMarkedLazy = LAZY_CLASS.test(image.attribute('class') ?? '');
    const isStandIn = shown === undefined || looksLikeStandIn(shown);

    let real = fitting?.isLazy ? fitting.address : lazy.certain;
    if (isStandIn || isMarkedLazy) real ??= lazy.likely;
    real ??= sourceOfTwin(image, document, isStandIn);
    if (isStandIn)
      real ??= fitting?.address ?? chooseFromSet(image.attribute('srcset')) ?? lazy.possible ?? first?.address;

    const address = real ?? shown;
    if (address === undefined || (!real && isStandIn && (lazy.isUnresolved || isMarkedLazy))) {
      return { address: address ?? source, from: 'placeholder' };
    }
    return { address, from: address === source ? 'src' : 'elsewhere' };
  };
}

function looksLikeStandIn(address: string): boolean {
  if (NO_FILE.test(address) || isPlaceholderFile(address)) return true;
  return STAND_IN.test(address.slice(address.lastIndexOf('/') + 1));
}

function offerOf(source: Element): { address: string; media: string; isLazy: boolean } | undefined {
  if (!source.is('source') || !SHOWN_BY_BROWSERS.test(source.keyword('type') ?? '')) return undefined;
  const { certain, likely } = lazyAddresses(source);
  const lazy = certain ?? likely;
  const address = lazy ?? chooseFromSet(source.attribute('srcset'));
  if (!address || isPlaceholderFile(address) || isTemplate(address)) return undefined;
  return { address, media: source.attribute('media') ?? '', isLazy: lazy !== undefined };
}

/** A blurred preview can have any name. Then only alt text shows that the image beside it is the same. */
function sourceOfTwin(image: Element, document: Document, isStandIn: boolean): string | undefined {
  const twin = isStandIn || !isBlank(image.attribute('alt')) ? noscriptTwin(image, document) : undefined;
  if (!twin || !(isStandIn || twin.has('alt'))) return undefined;
  const address = chooseFromSet(twin.attribute('srcset'), unlessBlank(twin.attribute('src'))?.trim());
  return address && !isTemplate(address) ? address : undefined;
}
