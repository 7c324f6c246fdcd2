import { audit, findingsOf } from '../../test/audit.spec.helper';

const MARKUP = '<nav id="menu" class="a md:b"><p></p><img class="c" src="oak.jpg" data-open="no"></nav>';
const severityUnder = (css, markup = MARKUP) => findingsOf('image-alt', `<style>${css}</style>${markup}`)[0]?.severity;

it.each([
  '.c { display: none }',
  'NAV { DISPLAY : NONE !important }',
  '#menu { visibility: hidden }',
  '.md\\:b > p + img { display: none }',
  '[data-open="no"]:not(:focus):nth-child(2) { display: none }',
  'img:nth-of-type(1):nth-last-of-type(odd):nth-last-child(-n + 1) { display: none }',
  '.c { display: none }</style><style>.c { display: block }</style><style>.c { display: none }',
  'nav:has(p) { display: none }',
  'b:unknown-thing { color: red } /* } */ .x, .c { content: "}"; display: none }',
  '#menu img { display: none } .c { display: block }',
  '.c { display: none !important } #menu .c { display: block }',
  '.a { .c { display: none } }',
  '@media screen { .c { display: none } }',
  '.c { display: none } @media print { .c { display: block } }',
  '@layer x { #menu .c { display: block } } .c { display: none }',
  '.c { display: none',
  ':root { --Shut: none } .c { display: var(--Shut) }',
  '.a { --b: var(--missing, hidden) } .c { visibility: var(--b) }',
  '@media (max-width: 600px) { .c { display: none } } @media (width > 600px) { .a { visibility: hidden } }',
  '@supports (display: grid) { .c { display: none } }',
])('hides the image: %s', (css) => {
  expect(severityUnder(css)).toBeUndefined();
});

it.each([
  '.C { display: none }',
  '.c { display: none } .c { display: inline }',
  '.a { visibility: hidden } .c { visibility: visible }',
  'img:nth-of-type(2), img:nth-last-child(2) { display: none }',
  '.c:hover { display: none }',
  '.c::before { display: none }',
  '@media (max-width: 600px) { .c { display: none } }',
  '.c { display: none } @media (min-width: 40em) { .c { display: block } }',
  '.c { --shut: none; display: var(--Shut) }',
  '@media print { .c { display: none } }',
  '@keyframes c { to { display: none } }',
  '/* .c { display: none } */',
  '<![CDATA[ p { color: red } .c { display: none } ]]>',
  '.c { opacity: 0; --display: none }',
])('leaves it shown: %s', (css) => {
  expect(severityUnder(css)).toBe('SEVERITY_ERROR');
});

it.each(['@media (min-width: 40em) and (max-width: 50em)', '@container (width > 40em)', '@supports not (gap: 0)'])(
  'only warns of what is shown under %s',
  (condition) => {
    expect(severityUnder(`.c { display: none } ${condition} { .c { display: block } }`)).toBe('SEVERITY_WARNING');
  },
);

it('ends a ring of variables, and one that doubles at each step', () => {
  const doubling = Array.from({ length: 40 }, (_, n) => `--a${n}: var(--a${n + 1}) var(--a${n + 1});`).join('');
  expect(severityUnder('.c { --a: var(--b); --b: var(--a); display: var(--a) }')).toBe('SEVERITY_ERROR');
  expect(severityUnder(`.c { ${doubling} --a40: none; display: var(--a0) }`)).toBeDefined();
});

it('ranks a style attribute above rules, and a rule above the hidden attribute', () => {
  expect(severityUnder('#i { display: none }', '<img id="i" style="display:block">')).toBe('SEVERITY_ERROR');
  expect(severityUnder('img { display: block }', '<img hidden>')).toBe('SEVERITY_ERROR');
});

it('ignores style elements that a browser with scripts would not apply', () => {
  const css = 'img { display: none }';
  const html = `<noscript><style>${css}</style></noscript><style media="print">${css}</style><img>`;
  expect(findingsOf('image-alt', html)).toHaveLength(1);
});

it('still audits a page that hides itself until a script has run', () => {
  expect(findingsOf('image-alt', '<style>body { display: none }</style><script></script><img>')).toHaveLength(1);
});

it('gives up on rules that cost too much, says so, and claims no error', () => {
  const css = 'b:root ~ * ~ * ~ b { display: none }'.repeat(500);
  const { notes, findings } = audit(`<style>${css}</style>${'<b></b>'.repeat(3000)}<img>`);
  expect(notes.at(-1)).toContain('too costly');
  expect(findings).toMatchObject([{ rule: 'image-alt', severity: 'SEVERITY_WARNING' }]);
});
