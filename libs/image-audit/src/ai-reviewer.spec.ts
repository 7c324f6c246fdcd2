import { json } from 'node:stream/consumers';
import { PageImage } from '@gotalt/contracts';
import { listen, options } from '../test/images.spec.helper';
import { createAiReviewer } from './ai-reviewer';
import { imageSettings } from './settings';

let api, asked, server;
beforeAll(async () => {
  api = await listen(async (request, response) => {
    asked.push(await json(request));
    server(response, asked.at(-1));
  });
});
afterAll(() => api.close());

const answers = (response, explanation = 'Fine.') => {
  const content = JSON.stringify({ verdict: 'inaccurate', explanation, suggestedAlt: explanation });
  response.end(JSON.stringify({ choices: [{ message: { content } }] }));
};
const fails = (response, status, message, headers) =>
  response.writeHead(status, headers).end(JSON.stringify({ error: { message } }));

function reviewerAt(behaviour, settings) {
  [asked, server] = [[], behaviour];
  const ask = createAiReviewer(
    imageSettings.parse({ GOTALT_AI_ENDPOINT: api.url, GOTALT_AI_MODEL: 'eyes', ...settings }),
  );
  return (timeLeftMs) => ask(PageImage.create({ alt: 'Oak' }), Buffer.from('jpeg'), options.signal, timeLeftMs);
}

describe('retries', () => {
  it.each([
    ['a 429', (response) => fails(response, 429, 'Slow down', { 'retry-after': '1' })],
    ['a 502', (response) => fails(response, 502, '')],
    ['a dropped connection', (response) => response.destroy()],
  ])('gets the review after %s', async (_, failure) => {
    const review = reviewerAt((response) => (asked.length === 1 ? failure(response) : answers(response)));
    expect([(await review()).review.verdict, asked.length]).toEqual(['AI_VERDICT_INACCURATE', 2]);
  });

  it.each([
    ['quota', 'insufficient_quota', {}],
    ['busy', 'Come back tomorrow', { 'retry-after': '86400' }],
  ])('asks only once where that cannot help: %s', async (reason, message, headers) => {
    const review = reviewerAt((response) => fails(response, 429, message, headers));
    expect([(await review()).failure.reason, asked.length]).toEqual([reason, 1]);
  });

  it('does not wait past the end of the check', async () => {
    const review = reviewerAt((response) => fails(response, 429, 'Slow down', { 'retry-after': '20' }));
    expect([(await review(12_000)).failure.reason, asked.length]).toEqual(['busy', 1]);
  });
});

describe('the form of the request', () => {
  const limits = () =>
    asked.map((body) =>
      Object.entries(body)
        .filter(([name]) => name.startsWith('max_'))
        .join(),
    );
  const objecting = (objects, message) =>
    reviewerAt((response, body) => (objects(body) ? fails(response, 400, message) : answers(response)));

  it('has the token limit that is set', async () => {
    await reviewerAt((response) => answers(response), { GOTALT_AI_MAX_TOKENS: 900 })();
    expect(limits()).toEqual(['max_tokens,900']);
  });

  it('changes to max_completion_tokens for good when a server asks for it', async () => {
    const message = "Unsupported parameter: 'max_tokens' is not supported. Use 'max_completion_tokens' instead.";
    const review = objecting((body) => 'max_tokens' in body, message);
    expect([await review(), await review()]).toMatchObject([{ review: {} }, { review: {} }]);
    expect(limits()).toEqual(['max_tokens,4096', 'max_completion_tokens,4096', 'max_completion_tokens,4096']);
  });

  it('lowers a limit that does not fit the context', async () => {
    const review = objecting((body) => body.max_tokens > 2000, "'max_tokens' or 'max_completion_tokens' is too large");
    expect(await review()).toHaveProperty('review');
    expect(limits()).toEqual(['max_tokens,4096', 'max_tokens,2048', 'max_tokens,1024']);
  });

  it('goes without a schema that the server does not take', async () => {
    const review = objecting((body) => body.response_format, 'This response_format type is unavailable');
    expect([await review(), await review(), asked.length]).toMatchObject([{ review: {} }, { review: {} }, 3]);
  });

  it.each([
    ['No max_tokens here', 'rejected', 2],
    ['No json_schema here', 'rejected', 2],
    ['The request (9000 tokens) exceeds the context size', 'too-large', 5],
  ])('gives up on a server that always says "%s"', async (message, reason, requests) => {
    expect([(await objecting(() => true, message)()).failure.reason, asked.length]).toEqual([reason, requests]);
  });
});

describe('the key', () => {
  const explained = async (key, text) =>
    (await reviewerAt((response) => answers(response, text), { GOTALT_AI_API_KEY: key })()).review;

  it.each(['none', 'EMPTY', 'x', 'placeholder'])('leaves an answer whole if it is the placeholder %s', async (key) => {
    expect((await explained(key, `The text has ${key} of it.`)).explanation).toBe(`The text has ${key} of it.`);
  });

  it.each(['sk-test-4711', 'swordfish', 'a"b\\c$&d'])('is hidden if it is %s', async (key) => {
    expect(await explained(key, `Bearer ${key}`)).toMatchObject({
      explanation: 'Bearer [key]',
      suggestedAlt: 'Bearer [key]',
    });
  });

  it('leaves no part of itself where a text is cut', async () => {
    const { explanation } = await explained('sk-test-4711-4712-4713', `${'a'.repeat(385)} sk-test-4711-4712-4713`);
    expect(explanation).toMatch(/a \[key\]$/);
  });
});
