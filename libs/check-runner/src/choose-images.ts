import { PageImage, type ImageReference } from '@gotalt/contracts';
import type { ImagePolicy } from '@gotalt/crawl-policy';
import type { CheckedPage } from './check-page';

const MAX_LISTED_ALT_LENGTH = 2000;

const QUALIFIES: Record<ImagePolicy['which'], (alt: string | undefined) => boolean> = {
  all: () => true,
  'with-alt-attribute': (alt) => alt !== undefined,
  'with-alt-text': (alt) => (alt ?? '').trim() !== '',
};

/** The distinct images that a check may try, best first: from the request's list if it may have one, else the page's. */
export function chooseImages(policy: ImagePolicy, page: CheckedPage, listed: ImageReference[]): PageImage[] {
  const candidates = policy.deep && listed.length > 0 ? placeOnPage(listed, page) : page.imageCandidates;
  const seen = new Set<string>();
  return candidates.filter(({ url, alt }) => QUALIFIES[policy.which](alt) && !seen.has(url) && seen.add(url));
}

/** A listed image is read as the page would read its address, and keeps its place if the page's HTML has it too. */
function placeOnPage(listed: ImageReference[], { result, imageCandidates }: CheckedPage): PageImage[] {
  const onPage = new Map(imageCandidates.map((image) => [image.url, image]));
  return listed.map((image) => {
    const resolved = image.url.trim() === '' ? null : URL.parse(image.url, result.finalUrl);
    if (resolved && resolved.protocol !== 'data:') resolved.hash = '';
    const url = resolved?.href ?? image.url;
    const alt = image.alt?.slice(0, MAX_LISTED_ALT_LENGTH).toWellFormed();
    return PageImage.create({ language: result.language, ...onPage.get(url), url, alt });
  });
}
