import {
  endingOf,
  ImageResult,
  type Failure,
  type MonitoredImage,
  type PageImage,
  type Throttle,
} from '@gotalt/contracts';
import { PROMISES, type ImagePolicy } from '@gotalt/crawl-policy';
import { distinctAddress, shownAddress } from '@gotalt/page-audit/image-keys';
import type { CheckSession } from './check-session';

/** Each skipped image costs a robots.txt decision and a place in the result, so a list of them must end somewhere. */
const MAX_SKIPPED = 200;

export interface CheckedImages {
  images: ImageResult[];
  throttles: Throttle[];
  notes: string[];
}

/**
 * Fetches images one at a time, so that none is in flight when a site asks us to slow down. A deep audit's second
 * look sends the site nothing, and so runs beside the fetches.
 */
export async function checkImages(
  session: CheckSession,
  policy: ImagePolicy,
  candidates: PageImage[],
  asMonitored?: (image: PageImage) => MonitoredImage,
): Promise<CheckedImages> {
  const checked: CheckedImages = { images: [], throttles: [], notes: [] };
  const reviews: Promise<void>[] = [];
  let skipped = 0;

  const questions = candidates.slice(0, PROMISES.maxImages + MAX_SKIPPED).map((image) => ({
    image,
    purpose: policy.purpose,
    wantPreview: policy.deep ?? false,
    monitored: asMonitored?.(image),
  }));

  for (const [at, question] of questions.entries()) {
    const left = PROMISES.maxImages - (at - skipped);
    if (left === 0 || skipped === MAX_SKIPPED) break;
    const { image } = question;
    const following = asMonitored ? questions.slice(at + 1, at + left) : [];
    const { outcome, preview, ...answer } = await session.inspectImage(question, following);
    const result = answer.result ?? unread(image, outcome?.failure);
    if (session.check.imagePlan) result.url = distinctAddress(image.url);
    checked.images.push(result);
    if (outcome && !outcome.failure) checked.notes.push(...outcome.notes);
    if (outcome?.throttle) checked.throttles.push(outcome.throttle);
    if (result.reason === 'robots-disallowed' || result.reason === 'invalid-request') skipped++;

    if (!preview?.length) continue;
    const review = session.reviewImage({ image, preview }).then((second) => {
      result.review = second.review;
      result.findings.push(...(second.findings ?? []));
      checked.notes.push(
        ...(second.notes ?? [`An image got no second look. ${second.outcome?.failure?.message ?? ''}`]),
      );
    });
    reviews.push(review);
  }

  await Promise.all([session.endImages(), ...reviews]);
  if (policy.deep && reviews.length === 0) checked.notes.push('No AI review ran: there was no image to review.');
  return checked;
}

function unread({ url, ...image }: PageImage, failed: Failure | undefined): ImageResult {
  return ImageResult.create({ ...image, ...endingOf(failed), url: shownAddress(url) });
}
