import { ATTRIBUTES, METRICS, PageImage, type AiReview, type AiVerdict, type ImageCalls } from '@gotalt/contracts';
import { createTimer, inSpan } from '@gotalt/tracing';
import type { AiReviewer } from './ai-reviewer';
import { IMAGE_ATTRIBUTES } from './attributes';
import { findingOf, type Problem } from './finding';
import type { OcrJob, OcrWord } from './jobs';
import type { SandboxPool } from './sandbox/sandbox-pool';
import { shorten } from './shorten';
import { missingWords, sureWords } from './words';

export interface ReviewerParts {
  readers: SandboxPool<OcrJob, OcrWord[]>;
  ai: AiReviewer | undefined;
  warn?: (fields: object, message: string) => void;
}

const OBJECTIONS: Partial<Record<AiVerdict, string>> = {
  AI_VERDICT_INCOMPLETE: 'The AI review found the alt text incomplete.',
  AI_VERDICT_INACCURATE: 'The AI review found that the alt text does not describe the image.',
  AI_VERDICT_DECORATIVE: 'The AI review found the image decorative, in which case its alt should be empty.',
};

/** Notes name no image, so that a check can merge the equal ones. */
export function createReviewer({ readers, ai, warn }: ReviewerParts): ImageCalls['reviewImage'] {
  const startTiming = createTimer(METRICS.imageJobs);

  /** Undefined if the reader gave up. */
  function readWords(preview: Uint8Array, site: string, signal: AbortSignal): Promise<string[] | undefined> {
    return inSpan('read text in image', {}, async (span) => {
      const record = startTiming();
      const { answer, stopped } = await readers.run({ preview }, { site }, signal);
      record({ [ATTRIBUTES.imageJob]: 'read-text', [ATTRIBUTES.reason]: stopped ?? 'none' });
      const words = answer && sureWords(answer);
      span.setAttributes({ [IMAGE_ATTRIBUTES.words]: words?.length, [IMAGE_ATTRIBUTES.stopped]: stopped });
      return words;
    });
  }

  return async ({ image = PageImage.create(), preview, site = '', timeLeftMs }, { signal }) => {
    const notes = ai ? [] : ['No AI review ran, because no vision model is configured.'];
    if (preview.length === 0) return { review: undefined, findings: [], notes, outcome: undefined };

    const [words, answer] = await Promise.all([
      readWords(preview, site, signal),
      ai?.(image, preview, signal, timeLeftMs),
    ]);
    if (!words) notes.push('The text in at least one image could not be read.');
    if (answer && 'failure' in answer) {
      notes.push(`The AI review of at least one image failed: ${answer.failure.problem}.`);
      warn?.(answer.failure, 'An AI review failed');
    }

    const review = { text: words?.join(' ') ?? '', ai: answer && 'review' in answer ? answer.review : undefined };
    const problems = [...judgeWords(words ?? [], image), ...judgeOpinion(review.ai, image)];
    return { review, findings: problems.map((problem) => findingOf(problem, image)), notes, outcome: undefined };
  };
}

function judgeWords(words: string[], { alt = '' }: PageImage): Problem[] {
  const missing = shorten(missingWords(words, alt).join(' '), 200);
  if (!missing) return [];
  return [{ rule: 'image-text-not-in-alt', message: `The image shows words that its alt text lacks: “${missing}”.` }];
}

function judgeOpinion(review: AiReview | undefined, { alt }: PageImage): Problem[] {
  if (review?.verdict === 'AI_VERDICT_DECORATIVE' && alt === '') return [];
  const objection = review && OBJECTIONS[review.verdict];
  return objection ? [{ rule: 'image-alt-ai-review', message: `${objection} ${review.explanation}`.trim() }] : [];
}
