import { pauseMs } from '@gotalt/crawl-policy';
import { retryAfterSeconds, throttleOf } from './throttle';

const now = Date.parse('2030-03-05T10:00:00Z');

it.each([
  ['900', 15],
  ['Tue, 05 Mar 2030 10:20:00 GMT', 20],
  ['Tuesday, 05-Mar-30 10:20:00 GMT', 20],
  ['Tue Mar  5 10:20:00 2030', 20],
  ['Tue, 05 Mar 2030 09:00:00 GMT', 5],
  ['Tue, 99 Mar 2030 10:20:00 GMT', 5],
  ['1m30s', 5],
  ['-1', 5],
  ['2031.5', 5],
  ['9'.repeat(30), 360],
])('Retry-After %s gives a first pause of %d minutes', (value, minutes) => {
  expect(pauseMs(1, retryAfterSeconds(value, now)) / 60_000).toBe(minutes);
});

it.each([
  [429, undefined, true],
  [503, '1m30s', true],
  [503, '', true],
  [503, undefined, false],
  [500, '60', false],
])('status %d with Retry-After %j asks us to slow down: %s', (status, value, expected) => {
  expect(
    throttleOf(
      { status, headers: { 'retry-after': value === undefined ? undefined : [value] } },
      new URL('http://site.test'),
    ) !== undefined,
  ).toBe(expected);
});
