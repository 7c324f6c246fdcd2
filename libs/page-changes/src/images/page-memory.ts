// What monitoring remembers of one page's images, so that each has its turn.
import {
  KnownImage,
  wasSeen,
  type ImageKnowledge,
  type ImagePlan,
  type PageImageMemory,
  type PageReport,
  type TrackedFinding,
} from '@gotalt/contracts';
import { PROMISES } from '@gotalt/crawl-policy';
import { EDITION } from '@gotalt/page-audit/editions';
import { MAX_ROTATED_IMAGES } from '@gotalt/page-audit/image-keys';
import { knownFindings } from '../findings';
import { inImage } from './compare-images';
import { PageImages, wasAsked, type ListedImage } from './page-images';

export const NO_MEMORY: PageImageMemory = { images: [], whole: false };

/** What a report tells of its images, for a page that has no memory, as none of the first release's has. */
export function memoryFrom(report: PageReport | undefined): PageImageMemory {
  if (!report?.result) return NO_MEMORY;
  return remember(NO_MEMORY, new PageImages(report.result), knownFindings(report).filter(inImage));
}

/** `findings` are all that the page's images are now held to have. */
export function remember(before: PageImageMemory, page: PageImages, findings: TrackedFinding[]): PageImageMemory {
  const faulty = new Set(findings.flatMap(({ imageUrl }) => page.successorsOf(imageUrl).map(({ key }) => key)));
  const listed = page.all.slice(0, MAX_ROTATED_IMAGES);
  const onPage = new Set(listed.map(({ key }) => key));
  const mayBeUnlisted = !page.isWhole && listed.length < MAX_ROTATED_IMAGES;
  const memory = new Map(
    before.images.filter(({ key }) => onPage.has(key) || mayBeUnlisted).map((known) => [known.key, known]),
  );

  for (const image of listed) {
    const { key, result } = image;
    const known = { ...(memory.get(key) ?? KnownImage.create({ key, added: before.whole })), faulty: faulty.has(key) };
    const hadItsTurn = result !== undefined && wasAsked(result);
    // It goes to the back of the queue.
    if (hadItsTurn) memory.delete(key);
    memory.set(key, hadItsTurn ? afterTurn(known, image) : known);
  }
  const images = [...memory.values()].slice(0, MAX_ROTATED_IMAGES);
  return { images, whole: page.isWhole && page.all.length <= MAX_ROTATED_IMAGES };
}

function afterTurn(known: KnownImage, { result }: ListedImage): KnownImage {
  if (!result || !wasSeen(result)) {
    // What earlier rules saw of it no longer stands.
    const isOutdated = known.edition < (result?.edition?.number ?? 0);
    return { ...known, asked: true, edition: isOutdated ? 0 : known.edition };
  }
  const knowledge = result.shared ? known.knowledge : result.knowledge;
  return { ...known, asked: true, added: false, edition: result.edition?.number ?? 1, knowledge };
}

export function countSeen({ images }: PageImageMemory): number {
  return images.filter(({ edition }) => edition > 0).length;
}

/** Whose turn it is. An extra check is asked for after mending, so it goes back to the faults before the others. */
export function turnsOf({ images }: PageImageMemory, isExtra: boolean): Pick<ImagePlan, 'waiting' | 'tried'> {
  const tried = images.filter(({ asked }) => asked);
  const original = images.filter(({ asked, added }) => !asked && !added);
  const gained = images.filter(({ asked, added }) => !asked && added);
  // A page that gains six images a week would otherwise never come back to a fault.
  const overdue = tried.slice(0, -PROMISES.maxImages).find(({ faulty }) => faulty);
  // A fault that earlier rules found may be none by ours, and must not wait weeks for its turn.
  const outdated = tried.filter(({ faulty, edition }) => faulty && edition > 0 && edition < EDITION.number);
  const keysOf = (list: KnownImage[]): number[] => list.map(({ key }) => key);
  return {
    waiting: keysOf([...new Set([...outdated, ...original, ...(overdue ? [overdue] : []), ...gained])]),
    tried: keysOf(isExtra ? tried.toSorted((one, other) => Number(other.faulty) - Number(one.faulty)) : tried),
  };
}

/** Of the images that are likely to have their turn. Twice a check's number, as some may be shared or gone. */
export function knowledgeFor(
  { images }: PageImageMemory,
  { waiting, tried }: Pick<ImagePlan, 'waiting' | 'tried'>,
): ImageKnowledge[] {
  const byKey = new Map(images.map(({ key, knowledge }) => [key, knowledge]));
  const inTurn = [...new Set([...waiting, ...tried])].flatMap((key) => byKey.get(key) ?? []);
  return inTurn.slice(0, 2 * PROMISES.maxImages);
}
