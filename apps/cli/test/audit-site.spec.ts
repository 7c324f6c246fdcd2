import '@microsoft/jest-sarif';
import { linkSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCli } from '@gotalt/testing';
import { folderWith, NAMED_BUTTON, sitePage } from './site.spec.helper';

const audit = (cwd, args) => runCli(['audit', ...args.split(' ')], { cwd });
const read = (folder, path) => readFileSync(join(folder, path), 'utf8');
const SITE = { 'dist/index.html': sitePage('Home'), 'dist/trees/oak.html': sitePage('Oak', '<img src="oak.jpg">') };

describe('a site that is large enough for threads', () => {
  const paths = Array.from({ length: 60 }, (_, index) => `dist/tree-${100 + index}/index.html`);
  const cwd = folderWith({
    ...Object.fromEntries(paths.map((path, index) => [path, sitePage(`Tree ${index}`)])),
    'dist/deep.html': sitePage('Deep', '<div>'.repeat(5000)),
  });

  it("shows the template's fault once, and names the one file that it cannot audit", async () => {
    const { code, stdout, stderr } = await audit(cwd, 'dist --html out.html');
    expect([code, stderr]).toEqual([2, expect.stringMatching(/dist\/deep.html.*too complex/)]);
    for (const report of [stdout, read(cwd, 'out.html')]) {
      expect(report.match(/button-name/g)).toHaveLength(1);
      expect(report).toContain('on 60 pages: dist/tree-100/index.html:3, ');
      expect(report).toContain('1 issue: 1 error.');
    }
  });

  it('prints a CheckResult with every page, in order', async () => {
    const { pages } = JSON.parse((await audit(cwd, 'dist --json')).stdout);
    expect(pages.map(({ url }) => url)).toEqual(['dist/deep.html', ...paths]);
    expect(pages[1]).toMatchObject({ sitePath: '/tree-100/', findings: [{ rule: 'button-name' }] });
  });
});

it('resolves links as the site will, and shows no made-up host', async () => {
  const links =
    '<a href="/trees/ash.html">Ash trees</a> and <a href="ash.html">Ash trees</a>, <a href="/trees/#gone">Roots</a>';
  const cwd = folderWith({
    'trees/index.html': sitePage('Oak', `${links}<img src="a.jpg" alt="A tall oak">`, NAMED_BUTTON),
  });
  const [page] = JSON.parse((await audit(cwd, '. --json')).stdout).pages;
  expect(page.findings).toMatchObject([{ snippet: expect.stringContaining('#gone') }]);
  expect(page.imageCandidates).toMatchObject([{ url: '/trees/a.jpg' }]);
});

it("audits a site's own error page", async () => {
  const cwd = folderWith({ '404.html': '<!doctype html><title>404: Page not found</title><h1>Page not found</h1>' });
  const [page] = JSON.parse((await audit(cwd, '. --json')).stdout).pages;
  expect(page.findings).toMatchObject([{ rule: 'page-language' }]);
});

it('fails no build for a file that is HTML only in name, unless there is no other', async () => {
  const proof = { 'dist/google1.html': 'google-site-verification: google1.html' };
  const stderr = expect.stringContaining('dist/google1.html, which is not HTML');
  expect(await audit(folderWith({ ...SITE, ...proof }), 'dist')).toMatchObject({ code: 0, stderr });
  expect(await audit(folderWith(proof), 'dist')).toMatchObject({ code: 2, stderr });
});

it.each([
  ['dist --level a', 0],
  ['dist/a.html --level A', 0],
  ['dist --level AA', 1],
])('keeps to the level in findings, totals and the exit code: %s', async (args, count) => {
  const noZoom = '<meta name="viewport" content="user-scalable=no"><title>';
  const cwd = folderWith({ 'dist/a.html': sitePage('Oak', '', NAMED_BUTTON).replace('<title>', noZoom) });
  const { code, stdout } = await audit(cwd, `${args} --json --fail-on review`);
  const {
    level,
    pages: [{ findings, totals }],
  } = JSON.parse(stdout);
  expect([code, findings.length, totals.errors, totals.rules.length]).toEqual([count, count, count, count]);
  expect(level).toBe(args.split(' ').at(-1).toUpperCase());
});

it('fails against a baseline only on what is new, and as grave as --fail-on says', async () => {
  const cwd = folderWith(SITE);
  writeFileSync(join(cwd, 'base.json'), (await audit(cwd, 'dist --json')).stdout);
  expect(await audit(cwd, 'dist --baseline base.json --fail-on error')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Nothing is new. 2 known.'),
  });

  writeFileSync(join(cwd, 'dist/trees/oak.html'), sitePage('Oak', '<h4>Roots</h4><p>They go deep.</p>'));
  expect(await audit(cwd, 'dist --baseline base.json')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /Fixed \(1\)[^]*image-alt[^]*New \(1\)[^]*heading-order[^]*1 warning. 1 fixed, 1 known/,
    ),
  });

  const { code, stdout } = await audit(cwd, 'dist --baseline base.json --fail-on error --json --sarif out.sarif');
  expect(code).toBe(0);
  expect(JSON.parse(stdout).changes).toMatchObject({
    totals: { new: 1, fixed: 1, known: 1 },
    newIssues: [{ finding: { rule: 'heading-order' }, pages: [{ path: 'dist/trees/oak.html', line: 5 }] }],
  });
  const log = JSON.parse(read(cwd, 'out.sarif'));
  expect(log).toBeValidSarifLog();
  expect(log.runs[0].results).toMatchObject([
    { ruleId: 'heading-order', baselineState: 'new' },
    { ruleId: 'button-name', baselineState: 'unchanged' },
  ]);
});

it("writes valid SARIF, with a result for each issue and paths from the checkout's root", async () => {
  const checkout = folderWith({
    '.git/HEAD': '',
    'web/dist/index.html': sitePage('Home'),
    'web/dist/50% off [é].html': sitePage('Sale', '<img src="a.jpg" data-x="[win](https://a.test) {0} \\">'),
  });
  await audit(join(checkout, 'web'), `${join(checkout, 'web/dist')} --sarif out.sarif`);
  const log = JSON.parse(read(checkout, 'web/out.sarif'));
  expect(log).toBeValidSarifLog();

  const [{ tool, results }] = log.runs;
  const at = (uri, startLine) => ({ physicalLocation: { artifactLocation: { uri }, region: { startLine } } });
  const sale = 'web/dist/50%25%20off%20%5B%C3%A9%5D.html';
  expect(results).toMatchObject([
    {
      ruleId: 'button-name',
      occurrenceCount: 2,
      locations: [at('web/dist/index.html', 3)],
      relatedLocations: [at(sale, 3)],
    },
    { ruleId: 'image-alt', level: 'error', locations: [at(sale, 5)] },
  ]);
  expect(results[1].message.text).toContain(String.raw`\[win\](https://a.test) {{0}} \\"`);
  expect(results[1].partialFingerprints.primaryLocationLineHash).toMatch(/^v\d+:/);
  expect(tool.driver.rules.find(({ id }) => id === 'image-alt')).toMatchObject({
    help: { text: expect.stringContaining('WCAG 1.1.1 (A)') },
    properties: { tags: ['accessibility', 'wcag-a', 'wcag-1.1.1'] },
  });
});

it('keeps a SARIF log within what GitHub takes, the gravest first, and says so', async () => {
  const images = Array.from({ length: 5001 }, (_, index) => `<img src="/${index}.png">`).join('');
  const cwd = folderWith({ 'a.html': sitePage('Oak', `<h4>Roots</h4>${images}`, NAMED_BUTTON) });
  const { stderr } = await audit(cwd, 'a.html --sarif out.sarif');
  const { results } = JSON.parse(read(cwd, 'out.sarif')).runs[0];
  expect(results.map(({ level }) => level)).toEqual(Array(5000).fill('error'));
  expect(stderr).toContain('leaves out 2.');
});

it.each([
  ['--sarif dist/trees/oak.html', 'being audited'],
  ['--html twin.html', 'being audited'],
  ['--baseline base.json --sarif ./base.json', 'the baseline'],
  ['--html out --sarif out', 'the file of --html'],
])('overwrites nothing with %s', async (args, what) => {
  const cwd = folderWith({ ...SITE, 'base.json': '{}' });
  linkSync(join(cwd, 'dist/index.html'), join(cwd, 'twin.html'));
  expect(await audit(cwd, `dist ${args}`)).toMatchObject({ code: 2, stderr: expect.stringContaining(`is ${what}.`) });
  expect([...Object.keys(SITE), 'base.json'].map((path) => read(cwd, path))).toEqual([...Object.values(SITE), '{}']);
});
