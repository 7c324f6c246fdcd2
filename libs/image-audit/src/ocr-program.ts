import type * as Path from 'node:path';
import type Tesseract from 'tesseract.js';
import type { Worker } from './sandbox/host';

export interface OcrJob {
  preview: Uint8Array;
}

export interface OcrWord {
  text: string;
  /** From 0 to 100. */
  confidence: number;
}

/** Runs in a sandbox, so it refers to nothing outside itself: see `Program`. */
export async function ocrProgram(require: NodeJS.Require): Promise<Worker<OcrJob, OcrWord[]>> {
  const path = require('node:path') as typeof Path;
  const { createWorker, OEM, PSM } = require('tesseract.js') as typeof Tesseract;

  // Left to its defaults, tesseract.js downloads the model and keeps a copy in the working folder.
  const tesseract = await createWorker('eng', OEM.LSTM_ONLY, {
    langPath: path.dirname(require.resolve('@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz')),
    cacheMethod: 'none',
  });
  // Banners and logos have scattered words, not columns of prose.
  await tesseract.setParameters({ tessedit_pageseg_mode: PSM.SPARSE_TEXT });

  return async function* read({ preview }) {
    const { data } = await tesseract.recognize(Buffer.from(preview), {}, { text: false, blocks: true });
    yield (data.blocks ?? [])
      .flatMap((block) => block.paragraphs)
      .flatMap((paragraph) => paragraph.lines)
      .flatMap((line) => line.words)
      .map(({ text, confidence }) => ({ text, confidence }));
  };
}
