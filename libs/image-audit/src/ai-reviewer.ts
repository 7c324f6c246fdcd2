import { ATTRIBUTES, METRICS, type AiReview, type PageImage } from '@gotalt/contracts';
import { TimeLimit } from '@gotalt/flow-control';
import { tidy } from '@gotalt/page-audit/text';
import { createTimer, inSpan } from '@gotalt/tracing';
import { cut } from '@gotalt/wording';
import { SpanStatusCode, type Span } from '@opentelemetry/api';
import { createChatApi } from './ai/chat-api';
import { aiFailure, type AiFailure } from './ai/failure';
import { hideKey } from './ai/hide-key';
import { Negotiator } from './ai/negotiator';
import { Pacer } from './ai/pacer';
import { VERDICTS, type Opinion, type Question } from './ai/prompt';
import type { Reply } from './ai/reply';
import { IMAGE_ATTRIBUTES } from './attributes';
import type { ImageSettings } from './settings';

export type AiAnswer = { review: AiReview } | { failure: AiFailure };

export type AiReviewer = (
  image: PageImage,
  preview: Uint8Array,
  signal: AbortSignal,
  timeLeftMs?: number,
) => Promise<AiAnswer>;

/** Kept back from a check's time, for the answer to reach it. */
const TIME_TO_ANSWER_MS = 1_000;

/** Undefined unless the operator has configured an endpoint. */
export function createAiReviewer(settings: ImageSettings): AiReviewer | undefined {
  const { GOTALT_AI_ENDPOINT: endpoint, GOTALT_AI_API_KEY: key, GOTALT_AI_MODEL: model = '' } = settings;
  if (!endpoint || !model) return undefined;

  const api = createChatApi(endpoint, key);
  const pacer = new Pacer(settings.GOTALT_AI_CONCURRENCY);
  const negotiator = new Negotiator();
  const startTiming = createTimer(METRICS.aiReviews);

  async function askInTime(question: Question, span: Span, signal: AbortSignal, timeLeftMs: number): Promise<Reply> {
    const limit = new TimeLimit(Math.min(settings.GOTALT_AI_TIMEOUT_MS, timeLeftMs - TIME_TO_ANSWER_MS), signal);
    const deadline = performance.now() + limit.limitMs;
    const post = async (request: object): Promise<Reply> => {
      const reply = await api(request, limit.signal);
      if (reply.kind !== 'opinion') span.addEvent('request failed', { 'error.type': reply.failure.reason });
      return reply;
    };
    try {
      return await negotiator.ask(question, (request) => pacer.send(() => post(request), deadline, limit.signal));
    } catch (error) {
      if (!limit.exceeded) throw error;
      return { kind: 'final', failure: aiFailure('timeout') };
    } finally {
      limit.clear();
    }
  }

  function reviewOf({ verdict, explanation, suggestedAlt }: Opinion): AiReview {
    // The key is hidden before the text is cut, which could leave a part of it.
    const shown = (text: string, length: number): string => cut(hideKey(tidy(text), key), length);
    return {
      verdict: VERDICTS[verdict],
      explanation: shown(explanation, 400),
      suggestedAlt: verdict === 'accurate' || verdict === 'decorative' ? '' : shown(suggestedAlt, 250),
      model,
    };
  }

  return (image, preview, signal, timeLeftMs = Infinity) =>
    inSpan('review alt text', {}, async (span) => {
      span.setAttribute('gen_ai.request.model', model);
      const record = startTiming();
      const reply = await askInTime(
        { model, image, preview, maxTokens: settings.GOTALT_AI_MAX_TOKENS },
        span,
        signal,
        timeLeftMs,
      );
      record({ [ATTRIBUTES.reason]: reply.kind === 'opinion' ? 'none' : reply.failure.reason });
      if (reply.kind === 'opinion') {
        const review = reviewOf(reply.opinion);
        span.setAttribute(IMAGE_ATTRIBUTES.verdict, review.verdict);
        return { review };
      }
      span.setAttribute('error.type', reply.failure.reason);
      span.setStatus({ code: SpanStatusCode.ERROR, message: reply.failure.problem });
      return { failure: reply.failure };
    });
}
