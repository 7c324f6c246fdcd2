import { readDurationMs, readTime } from './read-time';

const NOW = Date.parse('2026-10-12T09:00:00Z');
const read = (typed) => Object.values(readTime(typed, NOW)).map((ms) => new Date(ms).toISOString());

it.each([
  '2026-10-11T14:30:15+02:00',
  '2026-10-11t12:30:15z',
  ' 2026-10-11  12:30:15 ',
  '2026-10-11 12:30:15 UTC',
  '2026/10/11 18:00:15 +0530',
  '2026-10-11T05:30:15-07',
  '[11/Oct/2026:14:30:15 +0200]',
  'Sun, 11 Oct 2026 12:30:15 GMT',
  'Sunday, October 11th, 2026 at 2:30:15 PM GMT+2',
  '12 October 2026 12:30:15 am +12:00',
])('reads %j as one second', (typed) => {
  expect(read(typed)).toEqual(['2026-10-11T12:30:15.000Z', '2026-10-11T12:30:15.999Z']);
});

it.each(['2026-10-11', '11 oct 2026', '11-Oct-2026', 'Oct 11, 2026', 'Yesterday'])('reads %j as a day', (typed) => {
  expect(read(typed)).toEqual(['2026-10-11T00:00:00.000Z', '2026-10-11T23:59:59.999Z']);
});

it.each([
  ['2026-10-11T14:30+02:00', '2026-10-11T12:30:00.000Z', '2026-10-11T12:30:59.999Z'],
  ['2026-10-11T12:30:15.250Z', '2026-10-11T12:30:15.250Z', '2026-10-11T12:30:15.250Z'],
  ['today', '2026-10-12T00:00:00.000Z', '2026-10-12T23:59:59.999Z'],
])('takes %j to be as long as it is precise', (typed, ...span) => {
  expect(read(typed)).toEqual(span);
});

it.each(['2h', '2H', '-2h', '2 hours ago', '120min', '1h60m', '1 hour 60 minutes'])('counts %j back', (typed) => {
  expect(read(typed)[0]).toBe('2026-10-12T07:00:00.000Z');
});

it.each([
  ['a week ago', '2026-10-05'],
  ['Last week', '2026-10-05'],
  ['2w', '2026-09-28'],
  ['last month', '2026-09-12'],
  ['13 months ago', '2025-09-12'],
  ['3mo', '2026-07-12'],
])('counts %j back to %s', (typed, day) => {
  expect(read(typed)[0]).toBe(`${day}T09:00:00.000Z`);
});

it('counts a month back to the end of a shorter one', () => {
  expect(readTime('1 month', Date.parse('2027-03-31T09:00:00Z')).firstMs).toBe(Date.parse('2027-02-28T09:00:00Z'));
});

it.each([
  ['10/11/2026', 'either way round'],
  ['10.11.26 14:30', 'either way round'],
  ['2026-02-30', 'no such day'],
  ['2026-13-01', 'no such day'],
  ['11 Octopus 2026', 'no such day'],
  ['2026-10-11 14:30 IST', 'as an offset'],
  ['2026-10-11 25:00', 'Write it as'],
  ['2026-10-111', 'Write it as'],
  ['14:30', 'Write it as'],
  ['2', 'Write it as'],
  ['', 'Write it as'],
])('refuses %j rather than guess', (typed, cause) => {
  expect(() => read(typed)).toThrow(cause);
});

it.each(['24', '0h', '-1h', 'soon', '1h30', '9999y', '', `${'1'.repeat(200)}h`])('finds no length in %j', (typed) => {
  expect(readDurationMs(typed)).toBeUndefined();
});
