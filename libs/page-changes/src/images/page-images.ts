import { isOurFault, type CheckResult, type ImageResult } from '@gotalt/contracts';
import { imageKeys, lastingAddress } from '@gotalt/page-audit/image-keys';
import { groupBy } from '../matching';

/** One of a page's images, and what a check made of it if it was its turn. */
export interface ListedImage {
  url: string;
  key: number;
  result: ImageResult | undefined;
}

/** The images that a check found on its page. */
export class PageImages {
  readonly all: ListedImage[];
  /** The page has no others. */
  readonly isWhole: boolean;

  readonly #byUrl: Map<string, ListedImage>;
  readonly #byLastingAddress: Map<string, ListedImage[]>;

  constructor({ pages: [page], images }: CheckResult) {
    const results = new Map(images.map((image) => [image.url, image]));
    // A check that had no plan lists no data: images, and a stored report lists nothing.
    const urls = [...new Set([...(page?.imageCandidates ?? []).map(({ url }) => url), ...results.keys()])];
    const keys = imageKeys(urls);
    this.all = urls.map((url, index) => ({ url, key: keys[index] ?? 0, result: results.get(url) }));
    this.isWhole = !page?.cutShort && urls.length >= (page?.totals?.imageCandidates ?? 0);
    this.#byUrl = new Map(this.all.map((image) => [image.url, image]));
    this.#byLastingAddress = groupBy(this.all, ({ url }) => lastingAddress(url));
  }

  at(url: string): ListedImage | undefined {
    return this.#byUrl.get(url);
  }

  /** Those whose addresses differ from this one only in what may change from check to check. */
  twinsOf(url: string): ListedImage[] {
    return this.#byLastingAddress.get(lastingAddress(url)) ?? [];
  }

  /** Those that may be the image that an earlier check found at this address. */
  successorsOf(url: string): ListedImage[] {
    const same = this.at(url);
    return same ? [same] : this.twinsOf(url);
  }
}

/** False if an outage of ours, or the end of the check's time, kept it from the image. Then it is still its turn. */
export function wasAsked({ reason, httpStatus, finalUrl }: ImageResult): boolean {
  return httpStatus > 0 || !(isOurFault(reason) || (reason === 'timeout' && finalUrl === ''));
}
