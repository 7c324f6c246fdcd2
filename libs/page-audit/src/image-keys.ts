// The names by which a check and monitoring agree on a page's images. They are stored, so a change to one is a change
// to `IMAGE_LIST`.
import { hash } from 'node:crypto';
import type { ImageReference } from '@gotalt/contracts';
import { cut } from '@gotalt/wording';
import { stableAddress } from './fingerprint';
import { hash32 } from './hash32';
import { isBlank, tidy } from './text';

/** Stands among an edition's changed rules if that edition finds other images in a page, or keys them otherwise. */
export const IMAGE_LIST = 'image-list';

/** Monitoring takes turns among this many of a page's images, which at six a week is over a year and a half. */
export const MAX_ROTATED_IMAGES = 500;

const isInline = (url: string): boolean => /^data:/i.test(url);
const digest = (text: string): string => hash('sha256', text, 'base64url').slice(0, 12);

/** The address as a result shows it. A data: address would be the whole image again. */
export function shownAddress(url: string): string {
  // Copied, because a slice of a string keeps the whole of it in memory.
  return isInline(url) ? Buffer.from(cut(tidy(url.slice(0, 200)), 64)).toString() : url;
}

/** Likewise short, but never the same for two images. */
export function distinctAddress(url: string): string {
  return isInline(url) ? `${shownAddress(url)}#${digest(url)}` : url;
}

/** What an image's address may still have in common with its address at another check. Several images can share it. */
export function lastingAddress(url: string): string {
  return isInline(url) ? url.replace(/#[\w-]{12}$/, '') : stableAddress(url);
}

/** The keys of one page's images, from their distinct addresses. */
export function imageKeys(addresses: readonly string[]): number[] {
  const twins = new Map<string, number>();
  return addresses.map((url) => {
    const name = isInline(url) ? url : stableAddress(url);
    const twin = twins.get(name) ?? 0;
    twins.set(name, twin + 1);
    return hash32(`${twin} ${name}`);
  });
}

/** Equal for one address only. What was learnt of an image is kept under it. */
export function exactKey(url: string): number {
  return hash32(url);
}

/** Equal for two uses of an image if inspecting them finds the same. Of an alt text, only its kind matters to that. */
export function sharedKey({ url, alt }: ImageReference): string {
  return digest(`${alt === undefined ? 'none' : isBlank(alt) ? 'empty' : 'text'} ${url}`);
}

/** An image as its findings quote it. */
export function imageSnippet({ url, alt }: ImageReference): string {
  const attribute = (name: string, value: string | undefined): string =>
    value === undefined ? '' : ` ${name}="${cut(tidy(value), 90).replaceAll('"', '&quot;')}"`;
  return `<img${attribute('src', shownAddress(url))}${attribute('alt', alt)}>`;
}
