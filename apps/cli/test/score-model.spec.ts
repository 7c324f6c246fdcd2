import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { runCli } from '@gotalt/testing';
import { CASES } from '../src/commands/score-model/cases';

let asked, model;
const server = createServer(async (request, response) => {
  const [words, picture] = (await json(request)).messages[1].content;
  const { alt } = JSON.parse(words.text);
  asked.push(createHash('sha256').update(picture.image_url.url).digest('hex'));
  const { status = 200, verdict, refusal } = model(alt);
  const content = verdict && JSON.stringify({ verdict, explanation: 'I looked.\x1b[31m' });
  response.writeHead(status).end(JSON.stringify({ choices: [{ message: { content, refusal } }] }));
});
beforeAll(() => new Promise((resolve) => server.listen(0, '127.0.0.1', resolve)));
afterAll(() => void server.close());

const knowing = (alt) => ({ verdict: CASES.find((each) => each.alt === alt).expected });

function score(behaviour, ...args) {
  [asked, model] = [[], behaviour];
  const env = { GOTALT_AI_ENDPOINT: `http://127.0.0.1:${server.address().port}/v1`, GOTALT_AI_MODEL: 'eyes' };
  return runCli(['score-model', ...args], { env });
}

it('gives full marks for the right verdicts, on twelve different pictures', async () => {
  const { code, stdout } = await score(knowing, '--json', '--fail-under', '100');
  expect(JSON.parse(stdout)).toMatchObject({
    model: 'eyes',
    right: 24,
    total: 24,
    percent: 100,
    falseAlarms: 0,
    missed: 0,
  });
  expect([code, new Set(asked).size]).toEqual([0, 12]);
});

it.each([
  ['accurate', 0, 12],
  ['inaccurate', 6, 0],
])('gives a quarter to a model that always says %s', async (verdict, falseAlarms, missed) => {
  const { code, stdout } = await score(() => ({ verdict }), '--json', '--fail-under', '75%');
  expect([code, JSON.parse(stdout)]).toMatchObject([1, { percent: 25, falseAlarms, missed }]);
});

it('lists what was wrong, with a refusal and one lapse of the API, and no escape sequence of the model', async () => {
  const lapses = { 'A chart': { refusal: 'No.' }, Line: { status: 400 }, Pattern: { verdict: 'accurate' } };
  const { code, stdout } = await score((alt) => lapses[alt] ?? knowing(alt));
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /A chart[^]*refused[^]*Line[^]*answered 400[^]*Pattern[^]*got accurate[^]*21 of 24 right: 87%/,
  );
  expect(stdout).not.toContain('\x1b');
});

it.each([0, 5])('gives no score if the API stops working after %i images', async (count) => {
  const { code, stdout, stderr } = await score(
    (alt) => (asked.length > count ? { status: 401 } : knowing(alt)),
    '--json',
  );
  expect([code, stdout]).toEqual([4, '']);
  expect(stderr).toMatch(/Could not score eyes at 127.*401.*GOTALT_AI_API_KEY/);
});

it('says what to set when there is no model', async () => {
  const { code, stderr } = await runCli(['score-model']);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/No model is set.*GOTALT_AI_ENDPOINT/)]);
});
