import { colord, extend, type RgbaColor } from 'colord';
import names from 'colord/plugins/names';
import oklch from 'colord/plugins/oklch';

extend([names, oklch]);

export type Rgba = RgbaColor;

export const TRANSPARENT: Rgba = { r: 0, g: 0, b: 0, a: 0 };
export const WHITE: Rgba = { r: 255, g: 255, b: 255, a: 1 };

const MAX_COLOUR_LENGTH = 100;

/** Nothing for what is not a colour that the library reads. */
export function parseColour(text: string): Rgba | undefined {
  const colour = text.length > MAX_COLOUR_LENGTH ? undefined : colord(text);
  return colour?.isValid() ? colour.rgba : undefined;
}

export function toHex(colour: Rgba): string {
  return colord(colour).toHex();
}

/** One colour painted on another. */
export function over(top: Rgba, under: Rgba): Rgba {
  const a = top.a + under.a * (1 - top.a);
  return a === 0 ? TRANSPARENT : { ...mix(under, top, top.a / a), a };
}

/** The colour at this share of the way from one to the other. */
export function mix(from: Rgba, to: Rgba, share: number): Rgba {
  const at = (channel: keyof Rgba): number => from[channel] + (to[channel] - from[channel]) * share;
  return { r: at('r'), g: at('g'), b: at('b'), a: at('a') };
}

/** WCAG 2.2, "contrast ratio". The library's own rounds it, and a threshold is not met by rounding. */
export function contrastRatio(one: Rgba, other: Rgba): number {
  const [first, second] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(first, second) / Math.min(first, second);
}

function luminance({ r, g, b }: Rgba): number {
  const linear = (value: number): number => (value <= 10.31 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b);
}
