// One image is offered in many sizes, as a source set or as a template. One of them is enough to inspect.
import { parseSrcset } from 'srcset';
import type { Element } from '../dom/element';
import { RESULT_LIMITS } from '../limits';
import { tidy } from '../text';

/** An image this wide is enough to read the text in it. */
const ENOUGH_WIDTH = 800;
/** Of the widths that lazysizes asks for when it is given none, the first that is enough. */
const DEFAULT_WIDTH = 900;

const BLANK = /(?:\{|%7B) ?(\.?)(\w+) ?(?:\}|%7D)/gi;
/** What is left for a script or a template engine to fill in. */
const UNFILLED = /\{[\s.{\w]|%7B(?:%7B|\w+%7D)|<[%?]/i;

/** As in a browser, `source` counts as the set's size for a density of 1, and is ignored beside widths. */
export function chooseFromSet(sourceSet: string | undefined, source?: string): string | undefined {
  if (sourceSet === undefined || sourceSet.length > RESULT_LIMITS.dataAddress) return source;
  const sizes = parseSrcset(tidy(sourceSet)).filter(({ url }) => !url.startsWith('data:'));
  const wanted = bestWidth(sizes.flatMap(({ width }) => width ?? []));
  if (wanted !== undefined) return sizes.find(({ width }) => width === wanted)?.url;
  return sizes.find(({ density = 1 }) => density === 1)?.url ?? source ?? sizes[0]?.url;
}

export function isTemplate(address: string): boolean {
  return !address.startsWith('data:') && UNFILLED.test(address);
}

/** Fills in "{width}" and its like, as lazysizes does. Nothing if the element does not say what goes into a blank. */
export function fillTemplate(address: string, element: Element): string | undefined {
  if (!isTemplate(address)) return address;
  if (address.length > RESULT_LIMITS.address || element.has('data-widthmap')) return undefined;
  const widths = element.attribute('data-widths')?.match(/\d+/g)?.map(Number);
  const width = bestWidth(widths ?? []) ?? DEFAULT_WIDTH;
  const ratio = Number(element.attribute('data-aspectratio') ?? element.attribute('data-ratio'));

  const filled = address.replace(BLANK, (blank, dot: string, written: string) => {
    const name = written.toLowerCase();
    if (name === 'width' || name === 'w') return `${dot}${width}`;
    if (name === 'height' && ratio > 0) return String(Math.round(width / ratio));
    return /^[\w.-]{1,40}$/.exec(element.attribute(`data-${name}`) ?? '')?.[0] ?? blank;
  });
  return isTemplate(filled) ? undefined : filled;
}

/** The smallest that is wide enough, or else the largest. */
function bestWidth(widths: number[]): number | undefined {
  const rising = widths.sort((one, other) => one - other);
  return rising.find((width) => width >= ENOUGH_WIDTH) ?? rising.at(-1);
}
