import {
  collectFetch,
  endingOf,
  ImageResult,
  PageImage,
  type FetchCalls,
  type ImageCalls,
  type InspectImageRequest,
  type InspectImageResponse,
  type Outcome,
} from '@gotalt/contracts';
import { Slots } from '@gotalt/flow-control';
import { EDITION } from '@gotalt/page-audit/editions';
import { shownAddress } from '@gotalt/page-audit/image-keys';
import { inSpan } from '@gotalt/tracing';
import { IMAGE_ATTRIBUTES } from './attributes';
import { ByteBudget } from './byte-budget';
import { decodeDataAddress, isDataAddress } from './data-address';
import { broken, examine, type Examination } from './examine';
import { findingOf } from './finding';
import type { Decoded, DecodeJob } from './jobs';
import { judgeFailure } from './judge';
import type { Run } from './sandbox/sandbox';
import type { SandboxPool } from './sandbox/sandbox-pool';
import type { ImageSettings } from './settings';

export interface InspectorParts {
  gateway: Pick<FetchCalls, 'fetch'>;
  decoders: SandboxPool<DecodeJob, Decoded>;
  settings: ImageSettings;
}

/** Gets an image's bytes, and only then waits for a decoder, so that a slow site holds none. */
export function createInspector({ gateway, decoders, settings }: InspectorParts): ImageCalls['inspectImage'] {
  const inHand = new Slots(settings.GOTALT_IMAGE_DOWNLOADS);
  const budget = new ByteBudget(settings.GOTALT_IMAGE_BUDGET_MIB * 1024 * 1024);
  const maxPixels = settings.GOTALT_IMAGE_MAX_MEGAPIXELS * 1e6;

  function decode(job: DecodeJob, signal: AbortSignal): Promise<Run<Decoded>> {
    return inSpan('decode image', {}, async (span) => {
      const run = await decoders.run(job, signal);
      const header = run.answer?.header;
      span.setAttributes({
        [IMAGE_ATTRIBUTES.bytes]: job.bytes.length,
        [IMAGE_ATTRIBUTES.format]: header?.format,
        [IMAGE_ATTRIBUTES.pixels]: header && header.width * header.height,
        [IMAGE_ATTRIBUTES.stopped]: run.stopped,
      });
      return run;
    });
  }

  return async ({ image = PageImage.create(), purpose, check, wantPreview }: InspectImageRequest, { signal }) => {
    const look = async (bytes: Buffer): Promise<Examination> => {
      const seen = await examine(image, bytes, { maxPixels, wantPreview, decode: (job) => decode(job, signal) });
      return { ...seen, facts: { ...seen.facts, sizeBytes: bytes.length } };
    };

    const release = await inHand.acquire(signal);
    const holding = budget.open(signal);
    try {
      if (isDataAddress(image.url)) {
        await holding.grow(image.url.length);
        const bytes = await decodeDataAddress(image.url);
        return answer(image, bytes ? await look(bytes) : broken('The data: address is malformed.'));
      }
      const fetching = gateway.fetch({ url: image.url, purpose, check }, { signal });
      const { body, outcome } = await collectFetch(fetching, holding.grow);
      return answer(
        image,
        outcome.failure ? { facts: {}, problems: judgeFailure(outcome) } : await look(body),
        outcome,
      );
    } finally {
      holding.release();
      release();
    }
  };
}

function answer(image: PageImage, { facts, problems, preview }: Examination, outcome?: Outcome): InspectImageResponse {
  const result = ImageResult.create({
    ...image,
    url: shownAddress(image.url),
    finalUrl: outcome?.finalUrl,
    httpStatus: outcome?.httpStatus,
    ...endingOf(outcome?.failure),
    ...facts,
    findings: problems.map((problem) => findingOf(problem, image)),
    edition: EDITION,
  });
  return { result, outcome, preview: preview ?? new Uint8Array() };
}
