import { parseSrcset, type SrcSetDefinition } from 'srcset';
import type { Element } from '../dom/element';
import { RESULT_LIMITS } from '../limits';
import { tidy, tokens, unlessBlank } from '../text';

// Scripts that load images lazily keep the real address in one of these, and a placeholder in src.
const LAZY_SOURCES = tokens('data-src data-lazy-src data-original data-lazy data-original-src data-echo data-lazyload');
const LAZY_SOURCE_SETS = tokens('data-srcset data-lazy-srcset');

/** An image this wide is enough to read the text in it. */
const ENOUGH_WIDTH = 800;

/** The address, as written, of the image that a visitor would see. An element with many sizes is still one image. */
export function imageSource(image: Element, pictureSource: string | undefined): string | undefined {
  const source = unlessBlank(image.attribute('src'))?.trim();
  const isEmbedded = /^(?:data|about|blob):/i.test(source ?? '');
  return (
    lazySource(image) ??
    lazySourceSet(image) ??
    (isEmbedded || isPlaceholderFile(source ?? '') ? undefined : source) ??
    chooseFrom(image.attribute('srcset')) ??
    pictureSource ??
    source
  );
}

/** The first address that a picture's source elements offer. */
export function sourceOfPicture(picture: Element): string | undefined {
  for (const source of picture.children) {
    const address = source.is('source') && (lazySourceSet(source) ?? chooseFrom(source.attribute('srcset')));
    if (address) return address;
  }
  return undefined;
}

/** Whether an address has one of the names that sites give to an image of nothing. */
export function isPlaceholderFile(address: string): boolean {
  return /(?:^|\/)(?:spacer|blank|pixel|clear|transparent|trans|shim|1x1|1px)\.(?:gif|png)(?:$|[?#])/i.test(address);
}

function lazySource(image: Element): string | undefined {
  for (const name of LAZY_SOURCES) {
    const address = image.attribute(name)?.trim();
    // Some of these attributes also serve as switches, or hold a template.
    if (address && /[./]/.test(address) && !address.includes('{')) return address;
  }
  return undefined;
}

function lazySourceSet(element: Element): string | undefined {
  return chooseFrom(LAZY_SOURCE_SETS.map((name) => element.attribute(name)).find(Boolean));
}

/** The smallest size that is wide enough, or else the largest. Among densities, the first. */
function chooseFrom(sourceSet: string | undefined): string | undefined {
  if (sourceSet === undefined || sourceSet.length > RESULT_LIMITS.dataAddress) return undefined;
  const widthOf = ({ width }: SrcSetDefinition): number => width ?? ENOUGH_WIDTH;
  const sizes = parseSrcset(tidy(sourceSet))
    .filter(({ url }) => !url.startsWith('data:'))
    .sort((one, other) => widthOf(one) - widthOf(other));
  return (sizes.find((size) => widthOf(size) >= ENOUGH_WIDTH) ?? sizes.at(-1))?.url;
}
