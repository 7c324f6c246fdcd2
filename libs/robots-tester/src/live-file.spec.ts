import { RobotsCopy } from '@gotalt/contracts';
import { describeLiveFile } from './live-file';

const READ_AT = '2026-01-01T00:00:00.000Z';
const described = (meaning, outcome, bytes = 0) =>
  describeLiveFile(
    RobotsCopy.create({
      origin: 'https://a.test',
      meaning: `ROBOTS_MEANING_${meaning}`,
      outcome,
      body: new Uint8Array(bytes),
      readAt: READ_AT,
    }),
    Date.parse(READ_AT) + 90_500,
  );

it("gives the copy's age, its size and whether it was cut", () => {
  expect(described('RULES', { httpStatus: 200 }, 512 * 1024)).toMatchObject({
    url: 'https://a.test/robots.txt',
    ageSeconds: 90,
    cut: false,
    forGotAltBot: 'Obeys these rules.',
    forGoogle: expect.stringContaining('500 KiB'),
  });
  expect(described('RULES', { httpStatus: 200 }, 512 * 1024 + 1)).toMatchObject({ bytes: 512 * 1024, cut: true });
});

it.each([
  ['NO_RESTRICTIONS', 404, 'http-error', /Nothing is restricted/, /Nothing is restricted/],
  ['NO_RESTRICTIONS', 429, 'throttled', /Nothing is restricted.*5 minutes/, /server error/],
  ['UNREADABLE', 503, 'http-error', /nothing on its own.*person asks for is still read/, /pauses.*30 days/],
  ['UNREADABLE', 0, 'too-many-redirects', /nothing on its own/, /^Unknown.*4 redirects/],
  ['UNREADABLE', 0, 'private-address', /only to public addresses/, /^Unknown/],
])('says what %s after %d (%s) means for GotAltBot and for Google', (meaning, httpStatus, reason, ours, googles) => {
  const { forGotAltBot, forGoogle } = described(meaning, { httpStatus, failure: { reason } });
  expect(forGotAltBot).toMatch(ours);
  expect(forGoogle).toMatch(googles);
});
