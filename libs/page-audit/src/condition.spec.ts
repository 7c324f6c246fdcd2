import { audit } from '../test/audit.spec.helper';

const page = (body, title = 'Trees') => `<html lang="en"><title>${title}</title><body>${body}</body></html>`;
const SCRIPT = '<script src="/app.js"></script>';
const ARTICLE = `<h1>Oaks</h1><p>${'An oak grows slowly. '.repeat(100)}</p>`;

it.each([
  `<div id="root"></div>${SCRIPT}`,
  `<noscript>You need JavaScript.</noscript><app-root>Loading…</app-root>${SCRIPT}`,
  `<a href="#app">Skip</a><div id="app"></div><footer>© Trees</footer>${SCRIPT}`,
])('calls a shell a shell, not clean: %s', (body) => {
  for (const scope of ['all', 'headings']) {
    const { condition, findings, notes } = audit(page(body), { scope });
    expect(condition).toBe('PAGE_CONDITION_EMPTY_SHELL');
    expect(findings.map(({ rule }) => rule)).toEqual(['page-empty-shell']);
    expect(notes[0]).toContain('empty shell');
  }
});

it.each([
  page('<img src="/spinner.gif">', 'Just a moment...'),
  page('<p>One second</p><script>window._cf_chl_opt = {}</script>'),
  page('<h1>Please verify you are a human</h1>'),
])('reports a bot challenge, and none of its faults: %s', (html) => {
  expect(audit(html)).toMatchObject({
    condition: 'PAGE_CONDITION_BOT_CHALLENGE',
    findings: [{ rule: 'page-bot-challenge' }],
    imageCandidates: [],
  });
});

it.each([
  ['a short page with a script', page(`<h1>Closed today</h1>${SCRIPT}`)],
  ['an empty page without one', page('<div id="root"></div>')],
  ['a page with an empty mount beside its content', page(`${ARTICLE}<div id="app"></div>${SCRIPT}`)],
  ['an article about challenges', page(`${ARTICLE}<p>Verify you are human: _cf_chl_opt</p>`, 'Just a moment')],
  ['a form with a CAPTCHA', page('<input><textarea></textarea><p>Confirm you are not a robot</p>')],
])('takes %s for what it is', (_, html) => {
  expect(audit(html).condition).toBe('PAGE_CONDITION_NORMAL');
});
