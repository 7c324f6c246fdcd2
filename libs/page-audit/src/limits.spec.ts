import { audit, findingsOf } from '../test/audit.spec.helper';
import { PAGE_LIMITS, PageTooComplexError, RESULT_LIMITS } from '.';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');

it('audits a page at the deepest nesting allowed', () => {
  const [html, body, link] = [1, 1, 1];
  const [finding] = findingsOf(
    'link-name',
    `${'<div>'.repeat(PAGE_LIMITS.depth - html - body - link)}<a href="/"></a>`,
  );
  expect(finding.selector.length).toBeLessThanOrEqual(RESULT_LIMITS.selector);
});

it.each([
  ['nested more than 512', '<div>'.repeat(PAGE_LIMITS.depth)],
  ['nested more than 512', '<template>'.repeat(100_000)],
  ['more than 1000 attributes', `<p ${times(1001, (index) => `a${index} `)}>`],
  ['more than 1000 attributes', times(1001, (index) => `<body a${index}>`)],
  ['repeats or refers to itself', `<p><a href="${'x'.repeat(50_000)}">${'<p>x'.repeat(5_000)}`],
])('refuses a page: %s', (reason, html) => {
  expect(() => audit(html)).toThrow(PageTooComplexError);
  expect(() => audit(html)).toThrow(reason);
});

it.each([
  ['pairs of links', (index) => `<a href="/${index}"><img src="/a.jpg" alt="Oak"></a><a href="/${index}">Buy</a>`],
  ['tables with the same ids', () => '<table><tr><th id="h">Tree<td headers="h">Oak</table>'],
  ['buttons labelled by the whole row', () => '<button aria-labelledby="row"></button>'],
  ['components that bring their style', () => '<style>b:nth-of-type(2n) { display: block }</style><b>Oak</b>'],
])('audits a long row of %s in full', (_, make) => {
  expect(audit(`<div id="row">${times(3_000, make)}</div>`).notes).toEqual(audit('').notes);
});

it.each(['aria-labelledby', 'aria-owns'])('comes out of a long ring of %s', (attribute) => {
  const ring = times(2_000, (index) => `<i role="link" id="i${index}" ${attribute}="i${(index + 1) % 2_000}">Oak</i>`);
  expect(audit(ring).totals).toMatchObject({ links: 2_000, errors: 0 });
});

it('cuts long texts without splitting a character', () => {
  const { links, findings } = audit(`<a href="/a.pdf">${'a🌳'.repeat(5_000)}</a>`, { scope: 'link-text' });
  expect(links[0].name.length).toBeLessThanOrEqual(RESULT_LIMITS.text);
  expect(findings[0].snippet.length).toBeLessThanOrEqual(RESULT_LIMITS.snippet);
  expect([links[0].name, findings[0].snippet, findings[0].message].every((text) => text.isWellFormed())).toBe(true);
});
