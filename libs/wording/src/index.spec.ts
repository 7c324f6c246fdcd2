import { counted, cut } from '.';

it.each([
  [0, 'page', '0 pages'],
  [1, 'address', '1 address'],
  [5000, 'address', '5,000 addresses'],
])('counts %d of %s', (count, noun, words) => {
  expect(counted(count, noun)).toBe(words);
});

it.each([
  ['oaks', 'oaks'],
  ['oak tree', 'oak…'],
  ['oa🌳k', 'oa…'],
  ['o🌳ak', 'o🌳…'],
])('cuts %s to four code units', (text, shown) => {
  expect(cut(text, 4)).toBe(shown);
});
