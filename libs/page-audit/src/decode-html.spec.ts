import { decodeHtml } from './decode-html';

const OAK_1251 = '\xc4\xf3\xe1';
const OAK_UTF8 = Buffer.from('Дуб').toString('latin1');
const META = '<meta charset="windows-1251">';
const script = (length) => `<script>${'a'.repeat(length)}</script>`;

it.each([
  ['a meta tag after 1,100 bytes of script', script(1100) + META + OAK_1251],
  ['a meta tag near the end of the first 64 KiB', script(65_000) + META + OAK_1251],
  [
    'http-equiv, late and in capitals',
    `${script(2000)}<META CONTENT="text/html; CHARSET=cp1251" HTTP-EQUIV=Content-Type>${OAK_1251}`,
  ],
  ['an XML declaration', `<?xml version="1.0" encoding="windows-1251"?>${OAK_1251}`],
  ['the header, over a meta tag', `<meta charset="koi8-r">${OAK_1251}`, 'text/html; charset="Windows-1251"'],
  ['a meta tag, if the header names no known encoding', META + OAK_1251, 'text/html; charset=none'],
  ['a byte order mark, over the header', `\xef\xbb\xbf${OAK_UTF8}`, 'text/html; charset=windows-1251'],
  ['a UTF-16 byte order mark', Buffer.from('\ufeffДуб', 'utf16le').toString('latin1')],
  ['UTF-8, if a meta tag claims UTF-16', `<meta charset="utf-16">${OAK_UTF8}`],
  ['UTF-8, if the meta tag is in a comment', `<!-- ${META} -->${OAK_UTF8}`],
  ['UTF-8, if the meta tag is past 64 KiB', script(66_000) + META + OAK_UTF8],
])('decodes by %s', (_, bytes, contentType = undefined) => {
  expect(decodeHtml(Buffer.from(bytes, 'latin1'), contentType).slice(-3)).toBe('Дуб');
});

it('reads a page in a retired encoding as browsers do: as one replacement character', () => {
  expect(decodeHtml(Buffer.from('<meta charset="iso-2022-kr"><p>Oak'))).toBe('\ufffd');
});
