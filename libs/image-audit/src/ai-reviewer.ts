import type { AiReview, PageImage } from '@gotalt/contracts';
import { Slots, TimeLimit } from '@gotalt/flow-control';
import { inSpan } from '@gotalt/tracing';
import { SpanStatusCode } from '@opentelemetry/api';
import { z } from 'zod';
import { chatRequest, opinion, VERDICTS } from './ai-prompt';
import { IMAGE_ATTRIBUTES } from './attributes';
import type { ImageSettings } from './settings';
import { shorten } from './shorten';

const MAX_ANSWER_BYTES = 256 * 1024;
const MALFORMED = 'its answer was malformed';

const completion = z.object({ choices: z.array(z.object({ message: z.object({ content: z.string() }) })) });

/** A problem is always in our own words: an API's error text, and the text of fetch's errors, may quote the key. */
export type AiAnswer = { review: AiReview } | { problem: string };

export type AiReviewer = (image: PageImage, preview: Uint8Array, signal: AbortSignal) => Promise<AiAnswer>;

/** Undefined unless the operator has configured an endpoint. */
export function createAiReviewer(settings: ImageSettings): AiReviewer | undefined {
  const { GOTALT_AI_ENDPOINT: endpoint, GOTALT_AI_API_KEY: key, GOTALT_AI_MODEL: model = '' } = settings;
  if (!endpoint || !model) return undefined;

  const url = new URL(endpoint);
  url.pathname = url.pathname.replace(/(\/chat\/completions)?\/?$/, '/chat/completions');
  const slots = new Slots(settings.GOTALT_AI_CONCURRENCY);

  async function ask(image: PageImage, preview: Uint8Array, signal: AbortSignal): Promise<AiAnswer> {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
      body: JSON.stringify(chatRequest(model, image, preview)),
      // The key and the image go where the operator said, and nowhere else.
      redirect: 'manual',
      signal,
    });
    if (!response.ok) {
      await response.body?.cancel();
      return { problem: `its API answered ${response.status}` };
    }
    const review = reviewIn(await textOf(response), model);
    return review && !(key && JSON.stringify(review).includes(key)) ? { review } : { problem: MALFORMED };
  }

  async function askInTime(image: PageImage, preview: Uint8Array, signal: AbortSignal): Promise<AiAnswer> {
    const limit = new TimeLimit(settings.GOTALT_AI_TIMEOUT_MS, signal);
    try {
      const release = await slots.acquire(limit.signal);
      return await ask(image, preview, limit.signal).finally(release);
    } catch {
      signal.throwIfAborted();
      return { problem: limit.exceeded ? 'it did not answer in time' : 'its API could not be reached' };
    } finally {
      limit.clear();
    }
  }

  return (image, preview, signal) =>
    inSpan('review alt text', {}, async (span) => {
      span.setAttribute('gen_ai.request.model', model);
      const answer = await askInTime(image, preview, signal);
      if ('review' in answer) span.setAttribute(IMAGE_ATTRIBUTES.verdict, answer.review.verdict);
      else span.setStatus({ code: SpanStatusCode.ERROR, message: answer.problem });
      return answer;
    });
}

/** Empty if the body is larger than any honest answer. */
async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) return '';
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function reviewIn(body: string, model: string): AiReview | undefined {
  try {
    const content = completion.parse(JSON.parse(body)).choices[0]?.message.content ?? '';
    // Servers that ignore `response_format` let the model wrap its object in a code fence.
    const object = content.slice(content.indexOf('{'), content.lastIndexOf('}') + 1);
    const { verdict, explanation, suggestedAlt } = opinion.parse(JSON.parse(object));
    return {
      verdict: VERDICTS[verdict],
      explanation: shorten(explanation, 400),
      suggestedAlt: verdict === 'accurate' || verdict === 'decorative' ? '' : shorten(suggestedAlt, 250),
      model,
    };
  } catch {
    return undefined;
  }
}
