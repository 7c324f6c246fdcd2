import { readCompletion } from './read-completion';

const opinion = { verdict: 'incomplete', explanation: 'No offer.', suggestedAlt: 'Free delivery' };
const json = (fields) => JSON.stringify({ ...opinion, ...fields });
const draft = json({ verdict: 'accurate' });

function read(message, ending = 'stop') {
  const choice = { message: typeof message === 'string' ? { content: message } : message, finish_reason: ending };
  return readCompletion(new Headers(), JSON.stringify({ choices: [choice] }));
}

it.each([
  ['a bare object', json()],
  ['a code fence amid prose with braces', `Here {it} is:\n\`\`\`json\n${json()}\n\`\`\`\nSorry, I can't say {more}.`],
  ['thinking that holds a draft', `<think>Maybe ${draft}? No, {"unclosed</think>\n${json()}`],
  ['thinking that the chat template opened', `Maybe ${draft}? No.</think>${json()}`],
  ['thinking in brackets', `[THINK]${draft}[/THINK]${json()}`],
  ['thinking after the answer', `${json()}<think>Or ${draft}`],
  ['a correction', `${draft} On second thought: ${json()}`],
  ['thinking in a field of its own', { content: json(), reasoning_content: draft, refusal: null, tool_calls: [] }],
  ['an answer taken for thinking by vLLM', { content: null, reasoning: json() }],
  ['an answer taken for thinking by llama.cpp', { content: '', reasoning_content: json() }],
  ['a tool call', { content: null, tool_calls: [{ function: { name: 'json', arguments: json() } }] }],
  ['parts', { content: [json().slice(0, 9), json().slice(9)].map((text) => ({ type: 'text', text })) }],
  [
    'a thinking part',
    {
      content: [
        { type: 'output_text', text: json() },
        { type: 'thinking', text: draft },
      ],
    },
  ],
  ['a wrapper', `{"review": [${json()}]}`],
  ['fields that were not asked for', json({ details: { confidence: 0.9 } })],
  ['other spellings', '{"Verdict": " Incomplete.", "explanation": "No offer.", "suggested_alt": "Free delivery"}'],
  ['loose JSON', `{verdict: 'incomplete', "explanation": "No offer.\n", "suggestedAlt": "Free delivery",}`],
])('reads the verdict from %s', (_, message) => {
  expect(read(message)).toEqual({ kind: 'opinion', opinion });
});

it.each([null, undefined])('keeps a verdict whose other fields are %s', (value) => {
  const { opinion: kept } = read(json({ explanation: value, suggestedAlt: value }));
  expect(kept).toEqual({ verdict: 'incomplete', explanation: '', suggestedAlt: '' });
});

it('takes tags and braces in a string for text', () => {
  const explanation = 'It shows "</think>", <think> and }{.';
  expect(read(`<think>Hm</think>${json({ explanation })}`).opinion).toEqual({ ...opinion, explanation });
});

it('gets through a long answer of stray quotes', () => {
  expect(read(`{verdict:${"'a ".repeat(60_000)}}`).failure.reason).toBe('malformed');
});

it('keeps a whole object that was padded up to the token limit', () => {
  expect(read(json() + '\n '.repeat(500), 'length').opinion).toEqual(opinion);
});

it.each([
  ['refused', { content: null, refusal: 'No.' }, 'stop'],
  ['refused', { content: [{ type: 'refusal', refusal: 'No.' }] }, 'stop'],
  ['refused', 'I’m sorry, but I can’t help with that.', 'stop'],
  ['filtered', json().slice(0, 30), 'content_filter'],
  ['filtered', undefined, 'content_filter'],
  ['cut', json().slice(0, -5), 'length'],
  ['cut', json().slice(0, -5), 'stop'],
  ['cut', '', 'length'],
  ['cut', { content: null, reasoning: `Maybe ${draft}` }, 'length'],
  ['cut', `<think>Maybe ${draft}`, 'stop'],
  ['cut', `I can't tell yet. Maybe ${draft}, or`, 'length'],
  ['empty', { content: null, reasoning: `Maybe ${draft}` }, 'stop'],
  ['malformed', 'The alt text is not accurate.', 'stop'],
  ['malformed', json({ verdict: 'not accurate' }), 'stop'],
  ['server-error', '{"verd', 'abort'],
])('gives the reason %s for %j, ended by %s', (reason, message, ending) => {
  expect(read(message, ending).failure.reason).toBe(reason);
});

it.each([
  ['<html>', 'final', 'not-chat'],
  ['{"choices": []}', 'final', 'not-chat'],
  ['{"error": {"code": 429, "message": "Slow down"}}', 'setback', 'busy'],
  ['{"error": {"code": "insufficient_quota"}}', 'final', 'quota'],
])('reads %s, sent with status 200', (body, kind, reason) => {
  expect(readCompletion(new Headers(), body)).toMatchObject({ kind, failure: { reason } });
});
