import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCli } from '@gotalt/testing';

const cwd = mkdtempSync(join(tmpdir(), 'gotalt-audit-'));
const page = (body, head = '') =>
  `<!doctype html>\n<html lang="en">\n<head>${head}<title>Trees</title></head>\n<body><h1>Trees</h1>\n${body}</body></html>`;
const files = {
  'clean.html': page('<p>We sell oaks.</p>'),
  'error.html': page('<img src="oak.jpg"><a href="/oaks">Our oaks</a>'),
  'warning.html': page('<h4>Oaks</h4>'),
  'windows.html': Buffer.from(page('', '<meta charset="windows-1252">').replace('Trees', 'Caf\xe9 \x80'), 'latin1'),
  'deep.html': page('<div>'.repeat(5000)),
  'report.pdf': '%PDF-1.7',
};
for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
afterAll(() => rmSync(cwd, { recursive: true }));

const audit = (args, options) => runCli(['audit', ...args.split(' ')], { cwd, ...options });

it('reports a finding with its line, and what could not be seen', async () => {
  const { code, stdout, stderr } = await audit('error.html');
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/error image-alt[^]*line 5: <img src="oak.jpg">[^]*contrast[^]*1 error in 1 page/);
});

it('prints a CheckResult with a page for each file, whatever its encoding', async () => {
  const { stdout } = await audit('error.html windows.html - --json', { input: files['clean.html'] });
  expect(JSON.parse(stdout)).toMatchObject({
    status: 'CHECK_STATUS_COMPLETED',
    pages: [
      { url: 'error.html', findings: [{ rule: 'image-alt', severity: 'SEVERITY_ERROR', line: 5 }] },
      { url: 'windows.html', title: 'Café €' },
      { url: '-', findings: [] },
    ],
  });
});

it.each([
  ['error.html --fail-on error', 1],
  ['error.html --fail-on review', 1],
  ['warning.html --fail-on error', 0],
  ['warning.html --fail-on Warnings', 1],
  ['clean.html --fail-on review', 0],
  ['clean.html --fail-on grave', 2],
])('%s exits with %d', async (args, code) => {
  expect((await audit(args)).code).toBe(code);
});

it("names each file that it cannot audit, and keeps the others' findings", async () => {
  const { code, stdout, stderr } = await audit('missing.html report.pdf deep.html error.html --json --fail-on error');
  expect(code).toBe(2);
  expect(stderr).toMatch(/missing.html: no such file.*\n.*report.pdf.* a PDF.*\n.*deep.html.*too complex/);
  expect(JSON.parse(stdout).pages).toMatchObject([
    { reason: 'invalid-request' },
    { reason: 'not-html' },
    { reason: 'too-large' },
    { reason: '', findings: [{ rule: 'image-alt' }] },
  ]);
});

it('writes an HTML report with the outline and the links', async () => {
  const { stdout } = await audit('error.html --json --html out.html');
  expect(JSON.parse(stdout).pages).toHaveLength(1);
  expect(readFileSync(join(cwd, 'out.html'), 'utf8')).toMatch(/image-alt[^]*Outline \(1\)[^]*Links \(1\)/);
});

it('still prints the findings when the HTML report cannot be written', async () => {
  expect(await audit('error.html --html nowhere/out.html')).toMatchObject({
    code: 2,
    stdout: expect.stringContaining('image-alt'),
    stderr: expect.stringContaining('Cannot write nowhere/out.html'),
  });
});

it('does not write its report over a file that it audits', async () => {
  expect((await audit('clean.html --html ./clean.html')).code).toBe(2);
  expect(readFileSync(join(cwd, 'clean.html'), 'utf8')).toBe(files['clean.html']);
});
