import { pauseMs } from './pause';

const minutes = (timesInARow, retryAfterSeconds) => pauseMs(timesInARow, retryAfterSeconds) / 60_000;

it('pauses five minutes at first, doubling up to two hours', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 2000].map((n) => minutes(n, 0))).toEqual([5, 10, 20, 40, 80, 120, 120, 120]);
});

it('pauses for as long as Retry-After asks if that is longer, up to six hours', () => {
  expect([60, 900, 3 * 3600, 86_400].map((seconds) => minutes(1, seconds))).toEqual([5, 15, 180, 360]);
});
