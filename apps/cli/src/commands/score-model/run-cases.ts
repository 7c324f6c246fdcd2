import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PageImage } from '@gotalt/contracts';
import { createAiReviewer, imageSettings, isAboutAnswer } from '@gotalt/image-audit';
import { readSettings } from '@gotalt/service-kit/read-settings';
import { CommandError, EXIT } from '../../exit';
import { withProgress } from '../../progress';
import { CASES, VERDICTS } from './cases';
import { drawPreviews } from './draw-previews';
import { scoreOf, type Attempt, type Score } from './score';

const NOT_SET = `No model is set. Name yours in GOTALT_AI_ENDPOINT (an OpenAI-compatible API, usually ending in /v1) and \
GOTALT_AI_MODEL, with GOTALT_AI_API_KEY if it needs a key.`;

/** Asks one question at a time, so that each time is the model's own and not that of a queue. */
export async function runCases(picturesFolder: string | undefined): Promise<Score> {
  const settings = readSettings(imageSettings);
  const { GOTALT_AI_ENDPOINT: endpoint = '', GOTALT_AI_MODEL: model = '' } = settings;
  const ask = createAiReviewer(settings);
  if (!ask) throw new CommandError(EXIT.usage, NOT_SET);
  const { signal } = new AbortController();

  return withProgress('Drawing the pictures', async (progress) => {
    const previews = await drawPreviews(settings, signal);
    if (picturesFolder) await save(previews, picturesFolder);

    const attempts: Attempt[] = [];
    let apiWorked = false;
    for (const [at, each] of CASES.entries()) {
      progress.update(`Asking about image ${at + 1} of ${CASES.length}`, at / CASES.length);
      const began = performance.now();
      const answer = await ask(PageImage.create(each), previews.get(each.picture) ?? new Uint8Array(), signal);
      const timed = { ...each, durationMs: Math.round(performance.now() - began) };

      if ('review' in answer) {
        const { explanation, suggestedAlt } = answer.review;
        const verdict = VERDICTS.find((name) => answer.review.verdict === `AI_VERDICT_${name.toUpperCase()}`) ?? null;
        attempts.push({ ...timed, verdict, explanation, suggestedAlt });
        apiWorked = true;
        continue;
      }
      // One lapse of the API costs a point, as it would cost a check its review. More say nothing of the model.
      const { failure } = answer;
      if (!isAboutAnswer(failure) && !apiWorked) {
        const message = `Could not score ${model} at ${new URL(endpoint).host}: ${failure.problem}. ${failure.advice}`;
        throw new CommandError(EXIT.service, message);
      }
      attempts.push({ ...timed, verdict: null, ...failure });
      apiWorked = isAboutAnswer(failure);
    }
    return scoreOf(model, attempts);
  });
}

async function save(previews: Map<string, Uint8Array>, folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    for (const [name, jpeg] of previews) await writeFile(join(folder, `${name}.jpg`), jpeg);
  } catch (cause) {
    throw new CommandError(EXIT.usage, `Could not save the pictures: ${(cause as Error).message}`, { cause });
  }
}
