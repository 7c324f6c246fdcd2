import { isMuchSmaller } from './much-smaller';

it.each([
  ['an empty copy of something', 0, 1, true],
  ['a Cluster that lost one master of three', 20_000, 30_000, true],
  ['a quarter less', 3, 4, false],
  ['an empty copy of nothing', 0, 0, false],
])('judges %s', (_, count, countBefore, expected) => {
  expect(isMuchSmaller(count, countBefore)).toBe(expected);
});
