import { retry } from './retry';

const QUICK = { firstDelayMs: 1, longestDelayMs: 2 };
const inTurn = (...steps) =>
  jest.fn(async () => {
    const step = steps.shift();
    if (step instanceof Error) throw step;
    return step;
  });

it('repeats the errors and results that its policy names, and no others', async () => {
  const [passing, lasting] = [new Error('passing'), new Error('lasting')];
  const policy = { ...QUICK, ifError: (error) => error === passing, ifResult: (result) => result === 'busy' };
  expect(await retry(inTurn(passing, 'busy', 'done', 'never'), policy)).toBe('done');
  await expect(retry(inTurn(passing, lasting, 'never'), policy)).rejects.toBe(lasting);
});

it('ends as its last attempt did', async () => {
  const policy = { ...QUICK, attempts: 2, ifError: () => true, ifResult: () => true };
  const last = new Error('last');
  expect(await retry(inTurn(new Error('first'), 'second', 'third'), policy)).toBe('second');
  await expect(retry(inTurn('first', last, 'third'), policy)).rejects.toBe(last);
});

it('spreads callers that failed together over the first delay', async () => {
  jest.useFakeTimers();
  const callers = Array.from({ length: 200 }, () => inTurn('busy', 'done'));
  const policy = { firstDelayMs: 1000, longestDelayMs: 1000, ifResult: (result) => result === 'busy' };
  const ends = Promise.all(callers.map((attempt) => retry(attempt, policy)));
  await jest.advanceTimersByTimeAsync(500);
  expect(new Set(callers.map(({ mock }) => mock.calls.length))).toEqual(new Set([1, 2]));
  await jest.advanceTimersByTimeAsync(500);
  expect(new Set(await ends)).toEqual(new Set(['done']));
  jest.useRealTimers();
});
