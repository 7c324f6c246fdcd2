import { audit } from '../../test/audit.spec.helper';
import { PageTooComplexError } from '../limits';

const xhtml = (body, head = '') =>
  `<?xml version="1.0"?>\n<html xmlns="http://www.w3.org/1999/xhtml" xml:lang="en"><head>${head}<title>Oaks</title></head>\n<body><h1>Oaks</h1>${body}</body></html>`;
const auditXhtml = (page) => audit(page, { contentType: 'Application/XHTML+XML; charset=utf-8', lists: true });

it('does not let a self-closed script swallow the page, unless it is served as HTML', () => {
  const page = xhtml('<p>Acorns</p>', '<script src="a.js"/>');
  expect(auditXhtml(page)).toMatchObject({ title: 'Oaks', language: 'en', findings: [] });
  expect(audit(page).title).toBe('');
});

it('finds a self-closed link empty, and says where it is', () => {
  expect(auditXhtml(xhtml('\n<a href="/a"/>Acorns <button></button>')).findings).toMatchObject([
    { rule: 'link-name', line: 4, snippet: '<a href="/a"/>', selector: 'body > a' },
    { rule: 'button-name', snippet: '<button></button>' },
  ]);
});

it('goes on past a fault at which a browser would stop', () => {
  const { links } = auditXhtml(xhtml('<a href="/a?b&c"><img src="a.png" alt="">Acorns<br>& bark</a>'));
  expect(links).toMatchObject([{ name: 'Acorns & bark', url: 'https://trees.test/a?b&c' }]);
});

it('reads a page that is not XHTML at all as HTML', () => {
  expect(auditXhtml('<!DOCTYPE HTML><HTML LANG=en><TITLE>Oaks</TITLE>')).toMatchObject({ title: 'Oaks' });
});

it.each([
  ['nesting', '<div>'.repeat(100_000)],
  ['attributes', `<p ${Array.from({ length: 1001 }, (_, n) => `a${n}=""`).join(' ')}/>`],
])('keeps to the limit on %s', (_, body) => {
  expect(() => auditXhtml(xhtml(body))).toThrow(PageTooComplexError);
});
