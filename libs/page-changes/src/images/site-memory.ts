// What one account's pages of one site learn from each other's images, so that a logo is not fetched for each of them.
import {
  ImageResult,
  wasSeen,
  type CheckResult,
  type ImageKnowledge,
  type SharedImage,
  type SiteImageMemory,
} from '@gotalt/contracts';
import { DAY_MS, MINUTE_MS } from '@gotalt/crawl-policy';
import { EDITION } from '@gotalt/page-audit/editions';
import { exactKey, imageSnippet, sharedKey } from '@gotalt/page-audit/image-keys';
import { wasAsked } from './page-images';

const MAX_IMAGES = 200;
/** These take twenty times the room of the others. */
const MAX_TROUBLED = 40;
/** Enough for a template's images beside two pages' own. All of these go with every request. */
const MAX_KNOWN = 24;

/** Far less than a week, so that no page's check relies on what its last one saw. */
const FRESH_MS = DAY_MS;
/** A server's bad moment must not become a week's finding on every page. */
const FAILURE_FRESH_MS = 10 * MINUTE_MS;

function isFresh({ seenAt = '', result }: SharedImage, now: number): boolean {
  return Math.abs(now - Date.parse(seenAt)) < (result && wasSeen(result) ? FRESH_MS : FAILURE_FRESH_MS);
}

export function isTroubled({ findings, message }: ImageResult): boolean {
  return findings.length > 0 || message !== '';
}

/**
 * The images that need no request now. An extra check, asked for at `extraAt`, trusts nothing that was seen before,
 * and no check trusts a verdict of earlier rules.
 */
export function sharedKeysOf({ images }: SiteImageMemory, now: number, extraAt: number): string[] {
  return images
    .filter((image) => isFresh(image, now) && Date.parse(image.seenAt ?? '') > extraAt)
    .filter(({ result }) => (result?.edition ?? EDITION).number >= EDITION.number)
    .map(({ key }) => key);
}

/** Fills in the images that a check did not fetch. One that has since been forgotten was simply not inspected. */
export function withShared(result: CheckResult, memory: SiteImageMemory): CheckResult {
  const known = new Map(memory.images.map((image) => [image.key, image.result]));
  const images = result.images.flatMap((image) => {
    if (!image.shared) return image;
    const seen = known.get(sharedKey(image));
    if (!seen) return [];
    const { url, alt, selector, line } = image;
    const findings = seen.findings.map((finding) => ({ ...finding, selector, line, snippet: imageSnippet(image) }));
    return { ...seen, url, alt, selector, line, findings, shared: true };
  });
  return { ...result, images };
}

/** Adds a check's images. What no page has shown for longest gives way, so the template's images stay. */
export function share(memory: SiteImageMemory, { images }: CheckResult, startedAt: number): SiteImageMemory {
  const known = new Map(memory.images.map((image) => [image.key, image]));
  const shown = images.flatMap((image): SharedImage | [] => {
    const key = sharedKey(image);
    if (image.shared) return known.get(key) ?? [];
    if (image.url.startsWith('data:') || !wasAsked(image) || image.reason === 'throttled') return [];
    return { key, seenAt: new Date(startedAt).toISOString(), result: withoutPlace(image) };
  });
  const shownKeys = new Set(shown.map(({ key }) => key));
  const all = [...shown, ...memory.images.filter(({ key }) => !shownKeys.has(key))];
  return trimmed({ images: all, known: learn(memory.known, images) }, startedAt);
}

function learn(before: ImageKnowledge[], images: ImageResult[]): ImageKnowledge[] {
  const others = new Map(before.map((knowledge) => [knowledge.address, knowledge]));
  const shown = images.flatMap(({ url, shared, knowledge }) => {
    const address = exactKey(url);
    const earlier = others.get(address);
    others.delete(address);
    return (shared ? earlier : knowledge) ?? [];
  });
  return [...shown, ...others.values()].slice(0, MAX_KNOWN);
}

/** Without what is stale, or past the limits. */
export function trimmed({ images, known }: SiteImageMemory, now: number): SiteImageMemory {
  let troubled = 0;
  const kept = images
    .filter((image) => isFresh(image, now))
    .filter(({ result }) => !result || !isTroubled(result) || ++troubled <= MAX_TROUBLED);
  return { images: kept.slice(0, MAX_IMAGES), known };
}

function withoutPlace(image: ImageResult): ImageResult {
  if (!isTroubled(image)) return ImageResult.create({ status: image.status, edition: image.edition });
  const nowhere = { selector: '', line: 0 };
  const findings = image.findings.map((finding) => ({ ...finding, ...nowhere, snippet: '' }));
  return { ...image, ...nowhere, url: '', alt: undefined, thumbnail: '', knowledge: undefined, findings };
}
