// A script that loads images lazily keeps the real address in an attribute of its own choosing, and a placeholder in
// src. Other attributes hold other images, so the less a name says, the more else must speak for it.
import type { Element } from '../dom/element';
import { chooseFromSet, fillTemplate } from './image-sizes';

const OF_A_LOADER =
  /lazy|lzl|defer|delay|(?:actual|real)-?(?:src|url)|^data-?(?:(?:cf|ez|gl|ll|tf|opt|img|image|async|load|runner|orig|(?:wpfc-)?original)-?)?src-?(?:set)?$|^data-(?:original(?:-set)?|echo)$/;
const OF_AN_IMAGE = /src|source|im(?:g|age)|photo|^data-url$/;
const OF_ANOTHER_SIZE = /zoom|large|full|big|thumb|small|mob|retina|[23]x|hi(?:gh)?-?res/;

/** A stand-in, an image for some other moment, or no address at all. */
const OF_ANOTHER_IMAGE =
  /placeholder|lqip|blur|low-?(?:res|src)|fallback|error|fail|hover|rollover|second|dark|(?:^|-)(?:pin|alt|err|loading|sizes|type|link|permalink|href|title|caption|description|meta)(?:-|$)/;
/** HTML's own attributes, and the bindings of frameworks, whose values are code. */
const NOT_A_LOADERS = /^(?:src|srcset|class|style|id|name|longdesc|usemap|item\w+|on\w+|aria-.*|[vx]-.*)$|[:@[]|bind/;

const IMAGE_FILE = /\.(?:avif|gif|jpe?g|png|svg|webp)(?:$|[?#&/\s,])/i;
const PATH = /\/|\.\w{2,4}\?/;
/** Some of these attributes hold JSON, markup, a type or a ratio. */
const NO_ADDRESS = /^(?:\[|\{\s*["']|<|image\/[\w+]+$|[\d/. ]+$)/;
const ENDS_IN_DESCRIPTOR = /\s[\d.]+[wx][\s,]*$/;

/** By how much their attributes' names say. */
export interface LazyAddresses {
  /** Only loaders use the name, so it holds whatever is in src. */
  certain?: string;
  /** The name speaks of an image. */
  likely?: string;
  /** The name speaks of another size, or only the value shows an image. */
  possible?: string;
  /** One of them is a template that could not be filled in. */
  isUnresolved?: boolean;
}

export function lazyAddresses(element: Element): LazyAddresses {
  const [single, ofSets]: [LazyAddresses, LazyAddresses] = [{}, {}];
  for (const { name, value } of element.attrs) {
    const trust = NOT_A_LOADERS.test(name) ? undefined : trustIn(name, value);
    if (!trust) continue;
    const isSet = name.endsWith('set') || ENDS_IN_DESCRIPTOR.test(value.slice(-20));
    const written = isSet ? chooseFromSet(value) : value.trim();
    const address = written && fillTemplate(written, element);
    if (!address) single.isUnresolved = true;
    else if (name === 'data-src') single.certain = address;
    else (isSet ? ofSets : single)[trust] ??= address;
  }
  return Object.assign(ofSets, single);
}

function trustIn(name: string, value: string): 'certain' | 'likely' | 'possible' | undefined {
  const [isPath, isImageFile] = [PATH.test(value), IMAGE_FILE.test(value)];
  if (!(isPath || isImageFile) || NO_ADDRESS.test(value) || OF_ANOTHER_IMAGE.test(name)) return undefined;
  const isLoaders = OF_A_LOADER.test(name);
  if (!isLoaders && !OF_AN_IMAGE.test(name)) return isPath && isImageFile ? 'possible' : undefined;
  return OF_ANOTHER_SIZE.test(name) ? 'possible' : isLoaders ? 'certain' : 'likely';
}
