import type { ImageResult } from './generated/gotalt/v1/image';

/** The one finding that says nothing of the image itself. */
export const IMAGE_UNAVAILABLE = 'image-unavailable';

/** Whether a check learnt what is at an image's address, even if that is nothing. */
export function wasSeen({ status, findings }: ImageResult): boolean {
  return status === 'CHECK_STATUS_COMPLETED' || findings.some(({ rule }) => rule !== IMAGE_UNAVAILABLE);
}
