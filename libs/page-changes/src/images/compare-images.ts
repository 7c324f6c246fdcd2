import {
  IMAGE_UNAVAILABLE,
  wasSeen,
  type CheckResult,
  type ImageResult,
  type PageImageMemory,
  type PageReport,
  type TrackedFinding,
} from '@gotalt/contracts';
import { changedBetween } from '@gotalt/page-audit/editions';
import { IMAGE_LIST } from '@gotalt/page-audit/image-keys';
import { comparisonOf, type Comparison } from '../comparison';
import { findingsOf, knownFindings, pairUp } from '../findings';
import { PageImages, wasAsked, type ListedImage } from './page-images';

export type Earlier = PageReport & { result: CheckResult };

export const inImage = ({ imageUrl }: TrackedFinding): boolean => imageUrl !== '';
const ruleOf = ({ finding }: TrackedFinding): string => finding?.rule ?? '';

/** Whether this release would find other images in the earlier page, so that none is known to have come or gone. */
export function listsOtherImages(earlier: CheckResult, result: CheckResult): boolean {
  return changedBetween(earlier.pages[0]?.edition, result.pages[0]?.edition)(IMAGE_LIST);
}

/** Compares what was found in a page's images. `memory` is as the earlier check left it. */
export function compareImages(previous: Earlier, memory: PageImageMemory, result: CheckResult): Comparison {
  const [before, page] = [new PageImages(previous.result), new PageImages(result)];
  const known = new Map(memory.images.map((image) => [image.key, image]));
  const { kept, missing, unknown } = pairUp(
    knownFindings(previous).filter(inImage),
    findingsOf(result).filter(inImage),
  );

  function ruleChanged({ key, result: image }: ListedImage, rule: string): boolean {
    const number = known.get(key)?.edition;
    return number ? changedBetween({ number, readAlikeSince: 1 }, image?.edition)(rule) : false;
  }

  function isNew(tracked: TrackedFinding): boolean {
    const image = page.at(tracked.imageUrl);
    if (!image || ruleChanged(image, ruleOf(tracked))) return false;
    // Twins are keyed by their order, so the memory may be of another of them.
    if (page.twinsOf(image.url).length > 1 && !image.url.startsWith('data:')) {
      const earlier = before.at(image.url)?.result;
      return earlier ? wasSeen(earlier) : before.isWhole && !hasPassingAddresses(image.url);
    }
    const { edition, added } = known.get(image.key) ?? { edition: 0, added: memory.whole };
    return edition > 0 || added;
  }

  /** If some twins have kept their addresses, then one whose address is not there is another image. */
  function hasPassingAddresses(url: string): boolean {
    return !before.twinsOf(url).some((twin) => page.at(twin.url));
  }

  function fateOf(tracked: TrackedFinding): 'fixed' | 'unconfirmed' | 'dropped' {
    const { imageUrl } = tracked;
    const successors = page.at(imageUrl) || hasPassingAddresses(imageUrl) ? page.successorsOf(imageUrl) : [];
    if (successors.length === 0) {
      if (!page.isWhole) return 'unconfirmed';
      return listsOtherImages(previous.result, result) ? 'dropped' : 'fixed';
    }
    const rule = ruleOf(tracked);
    const looks = successors.flatMap(({ result: look }) => (look && wasAsked(look) ? look : []));
    if (looks.length < successors.length) return 'unconfirmed';
    // A verdict of other rules that ours do not repeat may have been wrong, whatever we were answered.
    if (successors.some((image) => ruleChanged(image, rule))) return 'dropped';
    if (looks.every((look) => rulesOut(look, rule))) return 'fixed';
    return rule === IMAGE_UNAVAILABLE && looks.every(wasRefused) ? 'dropped' : 'unconfirmed';
  }

  return comparisonOf({
    kept,
    added: unknown.filter(isNew),
    newlyDetected: unknown.filter((tracked) => !isNew(tracked)),
    fixed: missing.filter((tracked) => fateOf(tracked) === 'fixed'),
    unconfirmed: missing.filter((tracked) => fateOf(tracked) === 'unconfirmed'),
  });
}

/** Its server answers, and will not say more to a robot. */
function wasRefused({ reason, findings }: ImageResult): boolean {
  return findings.length === 0 && ['http-error', 'withheld'].includes(reason);
}

/** Whether a look at an image would have found a fault of this rule. */
function rulesOut(image: ImageResult, rule: string): boolean {
  // A message says why an image was not read, or not decoded.
  if (image.message === '') return true;
  if (rule === IMAGE_UNAVAILABLE) return wasSeen(image);
  const isOfUndecodedFormat = image.format !== '' && image.width === 0;
  return isOfUndecodedFormat && ['image-broken', 'image-empty'].includes(rule);
}
