import { audit, page, URL } from '../test/audit.spec.helper';
import { auditHtml, decodeHtml, PAGE_RULES } from '.';

const rulesOf = (html, options) => audit(html, options).findings.map(({ rule }) => rule);

it('says of a finding what it is, where it is and what to do', () => {
  expect(audit('\r\n<main id="shop"><p></p>\r<p>\n<img\n  src="oak.jpg"></p></main>').findings).toEqual([
    {
      rule: 'image-alt',
      severity: 'SEVERITY_ERROR',
      wcag: ['1.1.1'],
      level: 'A',
      actRules: ['23a2a8'],
      message: 'The image has no text alternative.',
      selector: '#shop > p:nth-child(2) > img',
      line: 4,
      snippet: '<img src="oak.jpg">',
      advice: expect.stringContaining('alt attribute'),
      fingerprint: expect.stringMatching(/^v2:[\da-f]{16}$/),
      fingerprintV1: 'v1:683561cfd2843c6d',
      traits: expect.stringMatching(/^[\w-]{60}$/),
    },
  ]);
});

it('puts the gravest first, and counts them', () => {
  const { findings, totals } = audit('<a href="/p.pdf">Prices</a><h3>Oak</h3><img src="oak.jpg">');
  expect(findings.map(({ rule }) => rule)).toEqual(['image-alt', 'heading-order', 'link-to-file']);
  expect(totals).toMatchObject({ errors: 1, warnings: 1, reviews: 1, headings: 2, links: 1, images: 1 });
});

it.each([
  ['<a href="/x"><noscript><img alt="Oak" src="o.png"></noscript></a>', ['link-name']],
  ['<a href="/c" aria-label="Cart"><img src="c.png" alt=""></a>', []],
  ['<button aria-label="Go" aria-labelledby="e"></button><i id="e"></i>', []],
])('reads %s as a browser does', (html, rules) => {
  expect(rulesOf(html)).toEqual(rules);
});

describe('a scope', () => {
  const html = '<h3>Oak</h3><a href="care">here</a><img src="oak.jpg"><button></button>';
  const none = { headings: [], links: [], images: [] };

  it.each([
    [
      'headings',
      ['heading-order'],
      {
        headings: [
          { level: 1, text: 'Trees' },
          { level: 3, text: 'Oak' },
        ],
      },
    ],
    ['link-text', ['link-generic'], { links: [{ name: 'here', url: `${URL}care` }] }],
    ['alt-text', ['image-alt'], { images: [{ url: `${URL}oak.jpg` }] }],
    ['all', ['image-alt', 'button-name', 'heading-order', 'link-generic'], {}],
  ])('of %s has its own findings and list', (scope, rules, list) => {
    expect(rulesOf(html, { scope })).toEqual(rules);
    expect(audit(html, { scope })).toMatchObject({ ...none, ...list });
  });

  it('must be a known one', () => {
    expect(() => audit(html, { scope: 'links' })).toThrow('The scope must be one of');
  });
});

it('always says what it could not see, and when it knows no words of the language', () => {
  expect(audit('').notes.join()).toMatch(/No script was run.*contrast(?!.*Wording)/);
  expect(audit(page('', { lang: 'fi' })).notes.join()).toContain('Wording');
});

it('refuses bytes, naming the way to decode them', () => {
  expect(() => auditHtml(Buffer.from('<p>'), { url: URL })).toThrow('decodeHtml');
});

it.each([
  ['<meta charset="windows-1251">\xc4\xf3\xe1', undefined, 'Дуб'],
  ['<meta charset="Shift_JIS">\x8a\x7e', undefined, '樫'],
  ['<meta charset="utf-8">\x93\x805\x94', 'text/html; charset=windows-1252', '“€5”'],
  ['\xef\xbb\xbf\xc3\xa9', 'text/html; charset=windows-1252', 'é'],
])('decodes %j sent as %s', (bytes, contentType, text) => {
  expect(decodeHtml(Buffer.from(bytes, 'latin1'), contentType)).toContain(text);
});

it('has rules with distinct ids, 46 ACT rules among them, and no error without one', () => {
  expect(new Set(PAGE_RULES.map(({ id }) => id)).size).toBe(PAGE_RULES.length);
  expect(new Set(PAGE_RULES.flatMap(({ actRules }) => actRules)).size).toBe(46);
  expect(PAGE_RULES.filter(({ severity, actRules }) => severity === 'SEVERITY_ERROR' && !actRules.length)).toEqual([]);
});

it('gives the same fingerprints without traits', () => {
  const html = '<ul><p>Oak</p></ul><button></button><button></button><img src="/a.png">';
  const found = (traits) => auditHtml(html, { url: 'https://trees.test/', traits }).findings;
  expect(found(true).every(({ traits }) => traits)).toBe(true);
  expect(found(false)).toEqual(found(true).map((finding) => ({ ...finding, traits: undefined })));
});

it('says which criteria were not tested, for its scope', () => {
  const [whole, headings] = ['all', 'headings'].map((scope) => audit('', { scope }).notes.at(-1));
  expect(whole).toMatch(/were not tested: 1\.2\.1, .* 2\.4\.7, /);
  expect(whole).not.toContain('1.1.1');
  expect(headings).toContain('only 1.3.1, 2.4.6 were tested');
});

it('cites as failed only what W3C maps as failed', () => {
  expect(audit('<h2></h2><meta name="viewport" content="user-scalable=no">').findings).toMatchObject([
    { rule: 'heading-name', wcag: [], related: { wcag: ['1.3.1', '2.4.6'] }, level: 'A' },
    { rule: 'viewport-zoom', wcag: ['1.4.4'], level: 'AA' },
  ]);
});
