// The child process that reads the text in images.
import { serveJobs } from './sandbox/serve-jobs';
import { dirname } from 'node:path';
import { createWorker, OEM, PSM, type Worker } from 'tesseract.js';
import type { OcrJob, OcrWord } from './jobs';

async function startTesseract(): Promise<Worker> {
  // Left to its defaults, tesseract.js downloads the model and keeps a copy in the working folder.
  const tesseract = await createWorker('eng', OEM.LSTM_ONLY, {
    langPath: dirname(require.resolve('@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz')),
    cacheMethod: 'none',
  });
  // Banners and logos have scattered words, not columns of prose.
  await tesseract.setParameters({ tessedit_pageseg_mode: PSM.SPARSE_TEXT });
  return tesseract;
}

async function* readText(tesseract: Worker, { preview }: OcrJob): AsyncIterable<OcrWord[]> {
  const { data } = await tesseract.recognize(Buffer.from(preview), {}, { text: false, blocks: true });
  yield (data.blocks ?? [])
    .flatMap((block) => block.paragraphs)
    .flatMap((paragraph) => paragraph.lines)
    .flatMap((line) => line.words)
    .map(({ text, confidence }) => ({ text, confidence }));
}

void startTesseract().then((tesseract) => serveJobs((job: OcrJob) => readText(tesseract, job)));
