import {
  ImageResult,
  type ImagePlan,
  type ImageReference,
  type MonitoredImage,
  type PageImage,
  type PageResult,
} from '@gotalt/contracts';
import { distinctAddress, exactKey, imageKeys, MAX_ROTATED_IMAGES, sharedKey } from '@gotalt/page-audit/image-keys';

export interface PlannedImages {
  /** Those to inspect, the least known first. */
  wanted: PageImage[];
  /** Those that need no request. Monitoring fills in what it knows of them. */
  shared: ImageResult[];
  /** All of them, data: images too, by the addresses that their results have. */
  listed: ImageReference[];
}

/** Puts a monitored page's images in the order that monitoring asks for. */
export function followImagePlan({ waiting, tried, shared }: ImagePlan, candidates: PageImage[]): PlannedImages {
  const listed = candidates.map(({ url, alt }) => ({ url: distinctAddress(url), alt }));
  const keys = imageKeys(listed.slice(0, MAX_ROTATED_IMAGES).map(({ url }) => url));
  const ranks = new Map([
    ...tried.map((key, index) => [key, index + 1] as const),
    ...waiting.map((key, index) => [key, index - waiting.length] as const),
  ]);
  const ordered = candidates
    .slice(0, MAX_ROTATED_IMAGES)
    .map((image, index) => ({ image, rank: ranks.get(keys[index] ?? 0) ?? 0 }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ image }) => image);

  const known = new Set(shared);
  const isShared = (image: PageImage): boolean => known.has(sharedKey(image));
  const message = "Not fetched: another page's check has just inspected it.";
  return {
    wanted: ordered.filter((image) => !isShared(image)),
    shared: ordered.filter(isShared).map((image) => ImageResult.create({ ...image, message, shared: true })),
    listed,
  };
}

export function asMonitored({ url, selector }: PageImage, { known }: ImagePlan, page: PageResult): MonitoredImage {
  const key = exactKey(url);
  return {
    knowledge: known.find(({ address }) => address === key),
    brokenRules: page.findings.filter((finding) => finding.selector === selector).map(({ rule }) => rule),
  };
}
