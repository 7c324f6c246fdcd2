import type { ImageResult } from '@gotalt/contracts';
import type { Problem } from './finding';
import type { Header, Pixels } from './jobs';

/** What an image's bytes turned out to be. */
export interface Examination {
  facts: Partial<ImageResult>;
  problems: Problem[];
  preview?: Uint8Array;
  /** Present if it is a whole image. */
  sound?: SoundImage;
}

/** All that its findings depend on, but for its alt text. */
export type SoundImage = Header & Pick<Pixels, 'invisible' | 'plain'> & { sizeBytes: number };

export function broken(message: string, facts: Partial<ImageResult> = {}): Examination {
  return { facts, problems: [{ rule: 'image-broken', message }] };
}
