import { z } from 'zod';
import { aiFailure, type AiReason } from './failure';
import { readError } from './read-error';
import { opinionIn, withoutThinking } from './read-opinion';
import type { Reply } from './reply';

const text = z.string().catch('');
const part = z.union([
  z.string().transform((words) => ({ type: 'text', text: words })),
  z.object({ type: z.string().catch('text'), text }),
]);

const choice = z.object({
  finish_reason: text,
  message: z
    .object({
      content: z.union([z.array(part), part.transform((only) => [only])]).catch([]),
      refusal: text,
      // vLLM's name for a model's thinking, and llama.cpp's.
      reasoning: text,
      reasoning_content: text,
      tool_calls: z.array(z.object({ function: z.object({ arguments: text }) })).catch([]),
    })
    .nullish(),
});

const completion = z.union([
  z.object({ choices: z.tuple([choice], z.unknown()) }),
  // A gateway that has already sent status 200 puts its provider's error in the body.
  z.object({ error: z.object({ code: z.coerce.number().int().min(400).max(599).catch(500) }) }),
]);

type Choice = z.infer<typeof choice>;

/** Only OpenAI marks a refusal. Other servers pass on the model's own words. */
const REFUSAL = /\b(I|we)( am|['’]m)? (sorry|cannot|can['’]?t|unable|not able|won['’]t|will not|must decline)\b/i;
const STARTS_WITH_OBJECT = /^(```\w*\s*)?\{/;

const final = (reason: AiReason): Reply => ({ kind: 'final', failure: aiFailure(reason) });

export function readCompletion(headers: Headers, body: string): Reply {
  const parsed = completion.safeParse(jsonOf(body)).data;
  if (!parsed) return final('not-chat');
  return 'error' in parsed ? readError(parsed.error.code, headers, body) : readChoice(parsed.choices[0]);
}

function jsonOf(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

function readChoice({ finish_reason: ending, message }: Choice): Reply {
  if (ending === 'content_filter') return final('filtered');
  if (message?.refusal || message?.content.some(({ type }) => type === 'refusal')) return final('refused');
  if (ending === 'abort' || ending === 'error') {
    return { kind: 'setback', failure: aiFailure('server-error'), retryAfterMs: 0 };
  }

  const { answer, stillThinking } = withoutThinking(message ? textOf(message) : '');
  const isBare = STARTS_WITH_OBJECT.test(answer);
  // Under a schema, a model may pad a whole object with spaces up to the limit. Amid cut prose, it is only a draft.
  const opinion = ending === 'length' && !isBare ? undefined : opinionIn(answer);
  if (opinion) return { kind: 'opinion', opinion };
  if (ending === 'length' || stillThinking || (isBare && !answer.includes('}'))) return final('cut');
  if (!answer) return final('empty');
  return final(REFUSAL.test(answer) && !answer.includes('{') ? 'refused' : 'malformed');
}

function textOf(message: NonNullable<Choice['message']>): string {
  const content = message.content.map((each) => (each.type.endsWith('text') ? each.text : '')).join('');
  // A server's parser may take a bare answer for thinking, and a gateway may enforce the schema as a tool's.
  const misplaced = [message.tool_calls[0]?.function.arguments ?? '', message.reasoning, message.reasoning_content];
  return content.trim() || (misplaced.find((each) => jsonOf(each) !== undefined) ?? '');
}
