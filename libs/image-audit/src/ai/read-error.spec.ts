import { readError } from './read-error';

it.each([
  [429, 'rate_limit_exceeded', 'setback', 'busy'],
  [503, 'Loading model', 'setback', 'busy'],
  [500, '', 'setback', 'server-error'],
  [504, '<html>', 'setback', 'server-error'],
  [429, '"type": "insufficient_quota"', 'final', 'quota'],
  [429, '"code": "project_spend_limit_exceeded"', 'final', 'quota'],
  [402, '', 'final', 'quota'],
  [500, 'image input is not supported - hint: you may need to provide the mmproj', 'final', 'no-vision'],
  [501, '', 'final', 'rejected'],
  [400, '"code": "content_filter"', 'final', 'filtered'],
  [401, 'Invalid API Key', 'final', 'unauthorized'],
  [404, '', 'final', 'not-found'],
  [413, 'Request Entity Too Large', 'final', 'too-large'],
  [429, 'Request too large on tokens per min', 'objection', 'too-large'],
])('sorts a %i that says "%s" as %s', (status, text, kind, reason) => {
  expect(readError(status, new Headers(), text)).toMatchObject({ kind, failure: { reason } });
});

it.each([
  [{ 'retry-after': '2' }, 2000],
  [{ 'retry-after': '1.5' }, 1500],
  [{ 'retry-after': 'Thu, 01 Jan 2026 00:00:07 GMT' }, 7000],
  [{ 'retry-after': 'Wed, 31 Dec 2025 00:00:00 GMT' }, 0],
  [{ 'retry-after': '2', 'retry-after-ms': '1200' }, 1200],
  [{ 'retry-after': 'soon' }, 0],
  [{}, 0],
])('reads the wait from %j', (headers, ms) => {
  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.UTC(2026, 0, 1));
  expect(readError(429, new Headers(headers), '').retryAfterMs).toBe(ms);
  clock.mockRestore();
});
