import { renderTextReport } from '@gotalt/report';
import { scene } from './rig.spec.helper';

const KINDS = [
  'free-scan',
  'deep-audit',
  'alt-text',
  'headings',
  'link-text',
  'sitemap-discovery',
  'monitoring',
  'research',
];
const notice = (title) => `<html><title>${title}</title><h1>${title}</h1><img src="/sign.png" alt="A road sign">`;

describe.each([
  ['MAINTENANCE', 'a maintenance notice', notice('We will be back soon')],
  ['BLOCK_PAGE', 'a block page', notice('Request Rejected')],
  ['NOT_FOUND', 'a “not found” notice', notice('404: Page not found')],
  ['REDIRECT_STUB', '/en/', '<html><meta http-equiv="refresh" content="0;url=/en/">'],
])('%s with a 200', (condition, words, html) => {
  it.each(KINDS)('is named by %s, which fetches nothing that it refers to', async (kind) => {
    const { site, check } = await scene({ '/robots.txt': '', '/': html });
    const result = await check(kind, site.url());
    expect(result.pages).toMatchObject([{ condition: `PAGE_CONDITION_${condition}` }]);
    expect(renderTextReport(result, { width: 300 })).toContain(words);
    expect(site.paths().filter((path) => !/robots|sitemap/.test(path))).toEqual(['/']);
  });
});
