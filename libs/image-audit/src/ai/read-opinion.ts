// Where a server does not enforce the schema, a model writes its object amid thinking, prose and code fences.
import JSON5 from 'json5';
import { z } from 'zod';
import { opinion, type Opinion } from './prompt';

/** An object with none inside it. Outside a string it takes no backslash, which keeps a search linear. */
const FLAT_OBJECT = /\{(?:[^{}"\\]|"(?:[^"\\]|\\.)*")*\}/gs;

/** Such as `<think>`, `</thinking>` and `[THINK]`. Objects are matched too, so that a tag in their strings is passed. */
const THINKING_TAG = new RegExp(
  `${FLAT_OBJECT.source}|[<[◁](?<slash>/?)(?:think|thinking|thought|reasoning)[>\\]▷]`,
  'gis',
);

const optionalText = z.string().trim().catch('');

const looseOpinion = z
  .record(z.string(), z.unknown())
  .transform((fields) => Object.fromEntries(Object.entries(fields).map(([name, value]) => [lettersOf(name), value])))
  .pipe(
    z.object({
      verdict: z.string().transform(lettersOf).pipe(opinion.shape.verdict),
      explanation: optionalText,
      suggestedalt: optionalText,
    }),
  )
  .transform(({ suggestedalt, ...rest }) => ({ ...rest, suggestedAlt: suggestedalt }));

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^a-z]/g, '');
}

/** Thinking may hold drafts of the answer. Its opening tag is missing where the chat template wrote it. */
export function withoutThinking(text: string): { answer: string; stillThinking: boolean } {
  const tags = [...text.matchAll(THINKING_TAG)].filter(({ groups }) => groups?.['slash'] !== undefined);
  const closing = tags.findLast(({ groups }) => groups?.['slash']);
  const start = closing ? closing.index + closing[0].length : 0;
  const opening = tags.find(({ index }) => index >= start);
  return { answer: text.slice(start, opening?.index).trim(), stillThinking: opening !== undefined };
}

/** Of several objects, the last is the model's final word. */
export function opinionIn(answer: string): Opinion | undefined {
  const outermost = answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1);
  const last = answer.match(FLAT_OBJECT)?.findLast((object) => /verdict/i.test(object)) ?? '';
  return parsed(outermost) ?? parsed(last);
}

function parsed(json: string): Opinion | undefined {
  try {
    // Models break lines inside strings, which even JSON5 forbids.
    return looseOpinion.parse(JSON5.parse(json.replace(/\s/g, ' ')));
  } catch {
    return undefined;
  }
}
