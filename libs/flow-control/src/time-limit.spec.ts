import { TimeLimit } from './time-limit';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('aborts when its time is up', () => {
  const limit = new TimeLimit(1200);
  jest.advanceTimersByTime(1199);
  expect(limit.signal.aborted).toBe(false);
  jest.advanceTimersByTime(1);
  expect([limit.signal.aborted, limit.exceeded]).toEqual([true, true]);
});

it('does not count a pause, or time that was refunded', () => {
  const limit = new TimeLimit(2000);
  const resume = limit.pause();
  jest.advanceTimersByTime(60_000);
  resume();
  jest.advanceTimersByTime(1500);
  limit.refund(1500);
  jest.advanceTimersByTime(1900);
  expect(limit.exceeded).toBe(false);
  jest.advanceTimersByTime(100);
  expect(limit.exceeded).toBe(true);
});

it('does not count the time that the process was frozen', () => {
  const limit = new TimeLimit(5000);
  const frozen = jest.spyOn(performance, 'now').mockReturnValue(performance.now() + 60_000);
  jest.advanceTimersByTime(500);
  frozen.mockRestore();
  expect(limit.exceeded).toBe(false);
});

it('follows its parent without calling that a time-out', () => {
  const parent = new AbortController();
  const limit = new TimeLimit(1000, parent.signal);
  parent.abort('left');
  jest.advanceTimersByTime(5000);
  expect([limit.signal.reason, limit.exceeded]).toEqual(['left', false]);
});
