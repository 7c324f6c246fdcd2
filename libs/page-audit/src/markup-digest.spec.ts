import fc from 'fast-check';
import { markup } from '../test/markup.spec.helper';
import { auditHtml, digestSuffices, markupDigest } from '.';

const url = 'https://trees.test/';
const isSame = (template, one = 'a1', other = 'Zb/22=') =>
  markupDigest(template.replaceAll('§', one), url) === markupDigest(template.replaceAll('§', other), url);

it.each([
  '<script nonce="§" src="/a.js"></script>',
  '<STYLE NONCE=§>p{}</STYLE>',
  "<link rel=stylesheet nonce='§' href=/a.css>",
  '<script>var settings = { token: "§", html: "<b>§</b>" };</script>',
  '<!-- Rendered in § ms -->',
  '<input value="§" type="hidden" name="_wpnonce">',
  '<meta name="csrf-token" content="§">',
])('leaves out what changes in %s', (template) => expect(isSame(`<p>Oak</p>${template}<p>Ash</p>`)).toBe(true));

it.each([
  '<img src="/§.png">',
  '<p>nonce="§"</p>',
  '<input type="submit" value="§">',
  '<input type="hidden" id="§" value="a">',
  '<meta name="viewport" content="§">',
  '<style>/* <!-- */ .§ { display: none } /* --> */</style>',
  '<script type="§"></script>',
  '<a title="<!--">§</a><!-- -->',
  "<a title=it's href='<script>'>§</a></script>",
  '<textarea><script></textarea>§</script>',
  '<svg><script href="/a.js"/></svg>§</script>',
  '<!-->§-->',
  '<!-- --!>§-->',
  '<script></SCRIPT >§</script>',
])('sees what changes in %s', (template) => expect(isSame(template)).toBe(false));

it('sees a change of lines, and of the address', () => {
  expect(isSame('<script>§</script><button></button>', 'a', 'a\nb')).toBe(false);
  expect(markupDigest('<a href=b>', url)).not.toBe(markupDigest('<a href=b>', `${url}a/`));
});

it('does not suffice for a page whose script may make it a stand-in', () => {
  const sufficesWith = (links) => digestSuffices(auditHtml('<a href="/a">Oak</a>'.repeat(links), { url }));
  expect([sufficesWith(10), sufficesWith(11)]).toEqual([false, true]);
});

it('is the same only for pages with the same findings', () => {
  const piece = fc.constantFrom(
    ...'<!-- --> --!> <script> </script> <script/> <style> </style> <svg> </svg> <textarea> <title> </title>'.split(
      ' ',
    ),
    ...['<a title="', "<a title='", '<a title=', '"', "'", '>', '<noscript>', '</noscript>', '§', '§', '\n'],
  );
  const found = (html) => auditHtml(html, { url }).findings.map(({ rule, line }) => `${rule} ${line}`);
  let alike = 0;
  fc.assert(
    fc.property(fc.array(piece, { minLength: 4 }), markup, (pieces, rest) => {
      const template = `<p>${'Oak. '.repeat(50)}</p>${pieces.join('')}${rest}`;
      if (!pieces.includes('§') || !isSame(template, 'x', '<img src=a>')) return;
      alike++;
      expect(found(template.replaceAll('§', '<img src=a>'))).toEqual(found(template.replaceAll('§', 'x')));
    }),
    { seed: 5, numRuns: 3000 },
  );
  expect(alike).toBeGreaterThan(100);
});
