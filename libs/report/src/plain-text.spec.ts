import { plainText } from './plain-text';

it.each([
  ['an escape sequence', '\x1b[2Jhi', '\ufffd[2Jhi'],
  ['its one-byte form', '\x9b2J', '\ufffd2J'],
  ['a bell, a backspace and a delete', '\x07\b\x7f', '\ufffd\ufffd\ufffd'],
  ['line breaks', 'a\r\nb\u2028c\td', 'a b c d'],
  ['direction marks', 'a\u202eb\u2066c\u200fd\u061c', 'abcd'],
  ['half a character', 'a\ud83d', 'a\ufffd'],
  ['ordinary text', 'Café שלום 木 👩‍👧  <b>', 'Café שלום 木 👩‍👧  <b>'],
])('%s', (_, text, plain) => {
  expect(plainText(text)).toBe(plain);
});
