import { join } from 'node:path';
import {
  InspectImageResponse,
  ReviewImageResponse,
  type Cancellable,
  type FetchCalls,
  type ImageCalls,
  type InspectImageRequest,
} from '@gotalt/contracts';
import { lastOf } from '@gotalt/flow-control';
import { createAiReviewer } from './ai-reviewer';
import { Backlog, TURNED_AWAY } from './backlog';
import { createInspector } from './inspector';
import type { Decoded, DecodeJob, OcrJob, OcrWord } from './jobs';
import { createReviewer, type ReviewerParts } from './reviewer';
import { SandboxPool } from './sandbox/sandbox-pool';
import type { ImageSettings } from './settings';

export interface ImageServiceOptions {
  gateway: Pick<FetchCalls, 'fetch'>;
  settings: ImageSettings;
  /** Holds `decoder.child.js` and `text-reader.child.js`. An app builds them beside its own bundle. */
  programFolder: string;
  /** Hears of what an operator may have to mend: a child process that crashed, or a key that the AI's API refuses. */
  warn?: ReviewerParts['warn'];
}

export interface ImageService extends ImageCalls {
  /** Ends its child processes. Calls that still need one fail. */
  close: () => Promise<void>;
}

/** Creating it is cheap: sharp and tesseract.js are loaded only in child processes, when an image needs them. */
export function createImageService({ gateway, settings, programFolder, warn }: ImageServiceOptions): ImageService {
  const maxBytes = settings.GOTALT_IMAGE_PROCESS_MIB * 1024 * 1024;
  const decoders = new SandboxPool<DecodeJob, Decoded>({
    program: join(programFolder, 'decoder.child.js'),
    onCrash: (crash) => warn?.(crash, 'The image decoder crashed'),
    processes: settings.GOTALT_IMAGE_DECODERS,
    timeoutMs: settings.GOTALT_IMAGE_DECODE_TIMEOUT_MS,
    maxBytes,
  });
  const readers = new SandboxPool<OcrJob, OcrWord[]>({
    program: join(programFolder, 'text-reader.child.js'),
    onCrash: (crash) => warn?.(crash, 'The text reader crashed'),
    processes: settings.GOTALT_OCR_WORKERS,
    timeoutMs: settings.GOTALT_OCR_TIMEOUT_MS,
    maxBytes,
  });
  const inspect = createInspector({ gateway, decoders, settings });
  const review = createReviewer({ readers, ai: createAiReviewer(settings), warn });
  const backlog = new Backlog();

  async function* inspectInBacklog(
    requests: InspectImageRequest[],
    call: Cancellable,
  ): AsyncGenerator<InspectImageResponse> {
    const leave = backlog.enter(requests.reduce((bytes, { image }) => bytes + (image?.url.length ?? 0), 0));
    try {
      yield* leave ? inspect(requests, call) : [InspectImageResponse.create({ outcome: TURNED_AWAY })];
    } finally {
      leave?.();
    }
  }

  return {
    inspectImage: (request, call) => lastOf(inspectInBacklog([request], call)),
    async *inspectImages({ requests }, call) {
      for await (const answer of inspectInBacklog(requests, call)) yield { answer };
    },
    async reviewImage(request, call) {
      const leave = backlog.enter(request.preview.length + (request.image?.url.length ?? 0));
      return leave ? review(request, call).finally(leave) : ReviewImageResponse.create({ outcome: TURNED_AWAY });
    },
    async close() {
      await Promise.all([decoders.close(), readers.close()]);
    },
  };
}
