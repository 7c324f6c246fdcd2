import { discovered, full, page, poisoned, result } from '../../../test/results.spec.helper';
import { renderHtmlReport } from './render-html-report';

const everything = { ...full, discovery: discovered.discovery };

it('has the findings, lists, skipped addresses and true totals', () => {
  const html = renderHtmlReport(full);
  for (const text of [
    '200 times',
    '6 of 200 are listed',
    'Outline (2)',
    'Links (900)',
    'Disallow: /checkout/',
    'line 12',
  ]) {
    expect(html).toContain(text);
  }
});

it('needs no script and no style attribute, so that it can be shown under a strict policy', () => {
  expect(renderHtmlReport(everything)).not.toMatch(/<script|<link| style=/);
});

it.each([
  'javascript:alert(1)',
  ' javascript:alert(1)//https://a.test',
  'data:image/svg+xml;base64,AA==',
  '//a.test',
  'file:///a',
])('makes neither a link nor an image of %s', (url) =>
  expect(renderHtmlReport(poisoned(everything, url))).not.toMatch(/ (href|src)=/),
);

it('never calls a bot challenge clean', () => {
  const html = renderHtmlReport(result({ pages: [page({ condition: 'PAGE_CONDITION_BOT_CHALLENGE' })] }));
  expect(html).toContain('bot challenge');
  expect(html).not.toMatch(/No findings|class="tiles"|class="[^"]*good/);
});
