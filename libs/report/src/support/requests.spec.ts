import { RequestRecord } from '@gotalt/contracts';
import { recordText } from './requests';

const time = '2026-10-11T12:34:22.000Z';
const query = { site: 'example.com', sinceMs: Date.parse('2026-10-11T12:00:00Z'), limit: 1 };

function listing(fields, found = {}) {
  const requests = [RequestRecord.create({ time, url: 'https://example.com/', requestId: 'r1', ...fields })];
  const whole = { requests, hasMore: false, unreadable: 0, recordBeginsAt: '2026-10-01T00:00:00Z' };
  return recordText(query, { ...whole, ...found }, { 429: 'Too Many Requests' });
}

const monitored = { kind: 'CHECK_KIND_MONITORING', purpose: 'PURPOSE_MONITORED_PAGE', robotsDecision: 'allowed' };
const entered = { kind: 'CHECK_KIND_FREE_SCAN', purpose: 'PURPOSE_ENTERED_PAGE', robotsDecision: 'allowed' };
const throttled = { reason: 'throttled' };

it("explains a redirect that waits for the site's turn", () => {
  expect(listing({ ...monitored, reason: 'awaiting-turn', redirectedFrom: 'https://old.example/' })).toBe(
    [
      '2026-10-11 12:34:22 UTC  https://example.com/',
      '  Not sent: monitoring asks each site only in its turn, so this was put off until then.',
      '  A customer has GotAlt monitor a page. https://old.example/ redirected here, on the way to the monitored page.',
      '  No robots.txt rule for GotAltBot covers it.',
      '  monitoring r1',
      '',
      '0 requests sent to example.com from 2026-10-11 12:00:00 UTC, and 1 not sent.',
    ].join('\n'),
  );
});

it.each([
  ['a 429', { ...entered, sent: true, httpStatus: 429 }, /Answered 429 Too Many Requests: the site asked/],
  ["a person's check that was capped", entered, /Not sent: .* within the last minute, so people's checks/],
  ['the rest of a check after its own 429', { ...entered, robotsDecision: 'not-consulted' }, /Not sent: .* this check/],
  ['a 429 for robots.txt', monitored, /Not sent: the answer to a request for robots.txt asked/],
])('tells apart the causes of "throttled": %s', (_cause, fields, words) => {
  expect(listing({ ...fields, ...throttled })).toMatch(words);
});

it('says whatever keeps the listing from being whole', () => {
  const text = listing({ ...entered, ...throttled }, { hasMore: true, unreadable: 2, recordBeginsAt: time });
  expect(text.split('\n').slice(-3)).toEqual([
    'Only the newest 1 are listed. Raise --limit, or choose a shorter time.',
    'The record goes back to 2026-10-11 12:34:22 UTC.',
    'Left out: 2 records in a format that this release does not know.',
  ]);
});
