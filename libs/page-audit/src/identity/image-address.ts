// The address by which fingerprints know an image. They are stored, so nothing here may change, though the audit now
// finds the real image behind more placeholders.
import { parseSrcset, type SrcSetDefinition } from 'srcset';
import type { Element } from '../dom/element';
import { RESULT_LIMITS } from '../limits';
import { tidy, tokens, unlessBlank } from '../text';

const LAZY_SOURCES = tokens('data-src data-lazy-src data-original data-lazy data-original-src data-echo data-lazyload');
const LAZY_SOURCE_SETS = tokens('data-srcset data-lazy-srcset');
const PLACEHOLDER =
  /^(?:data|about|blob):|(?:^|\/)(?:spacer|blank|pixel|clear|transparent|trans|shim|1x1|1px)\.(?:gif|png)(?:$|[?#])/i;
const ENOUGH_WIDTH = 800;

export function imageAddress(image: Element): string | undefined {
  const source = unlessBlank(image.attribute('src'))?.trim();
  const lazy = LAZY_SOURCES.map((name) => image.attribute(name)?.trim() ?? '');
  return (
    lazy.find((address) => /[./]/.test(address) && !address.includes('{')) ??
    lazySourceSet(image) ??
    (PLACEHOLDER.test(source ?? '') ? undefined : source) ??
    chooseFrom(image.attribute('srcset')) ??
    source
  );
}

export function pictureAddress(picture: Element): string | undefined {
  for (const source of picture.children) {
    const address = source.is('source') && (lazySourceSet(source) ?? chooseFrom(source.attribute('srcset')));
    if (address) return address;
  }
  return undefined;
}

function lazySourceSet(element: Element): string | undefined {
  return chooseFrom(LAZY_SOURCE_SETS.map((name) => element.attribute(name)).find(Boolean));
}

function chooseFrom(sourceSet: string | undefined): string | undefined {
  if (sourceSet === undefined || sourceSet.length > RESULT_LIMITS.dataAddress) return undefined;
  const widthOf = ({ width }: SrcSetDefinition): number => width ?? ENOUGH_WIDTH;
  const sizes = parseSrcset(tidy(sourceSet))
    .filter(({ url }) => !url.startsWith('data:'))
    .sort((one, other) => widthOf(one) - widthOf(other));
  return (sizes.find((size) => widthOf(size) >= ENOUGH_WIDTH) ?? sizes.at(-1))?.url;
}
