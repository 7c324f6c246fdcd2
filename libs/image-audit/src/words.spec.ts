import { missingWords, sureWords } from './words';

it.each([
  ['Got Alt', 'GotAlt logo', ''],
  ['GOTALT', 'Got Alt', ''],
  ['Cafe creme', 'Café crème', ''],
  ['50% off off of it', 'Sale', '50% off'],
  ['COBET', 'Совет', ''],
])('in an image that reads "%s", the alt text "%s" lacks "%s"', (text, alt, missing) => {
  expect(missingWords(text.split(' '), alt).join(' ')).toBe(missing);
});

it('takes stray letters and unsure words for no text', () => {
  const word = (text, confidence) => ({ text, confidence });
  expect(sureWords([word('a', 95), word('|', 95), word('Oak', 79)])).toEqual([]);
  expect(sureWords([word('An', 95), word('|', 95), word('Oak', 80)])).toEqual(['An', 'Oak']);
});
