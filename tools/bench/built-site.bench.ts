// `gotaltbot audit` of a built site of 5,000 pages, as a team's CI runs it, beside a fifth as many.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SECOND_MS } from '@gotalt/crawl-policy';
import { startCli, type CliResult } from '@gotalt/testing';
import { usageOf } from '../load/process-usage';
import { buildRelease, FIRST_RELEASE } from '../release-build';
import { sum } from './measure';
import { printTable, printVerdict } from './table';

const PAGES = 5000;
const SECTIONS = 10;

interface Run extends CliResult {
  seconds: number;
  cpuMs: number;
  /** The busiest thread's part of the processor time. Unlike the clock, it holds on a busy machine. */
  busiestShare: number;
  peakMib: number;
}

const repeat = (times: number, part: (index: number) => string): string =>
  Array.from({ length: times }, (_, index) => part(index)).join('\n');

/** The template has a nameless button, and each section an image of its own without alt text. */
function pageOf(number: number): string {
  const menu = repeat(60, (item) => `<li class="item"><a href="/trees/${item}/">Trees of plot ${item}</a></li>`);
  const text = '<p>An oak grows slowly in its <em>first years</em>, and wants light, water and deep soil.</p>';
  const section = (part: number): string =>
    `<section><h2>Year ${part}</h2><img src="oak-${part}.jpg">${repeat(12, () => text)}</section>`;
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Oak ${number}</title></head><body>
<header><button class="menu"></button><nav><ul>${menu}</ul></nav></header>
<main><h1>Oak ${number}</h1>${repeat(SECTIONS, section)}</main></body></html>`;
}

function writeSite(cwd: string, name: string, pages: number): string[] {
  return Array.from({ length: pages }, (_, number) => {
    const folder = join(name, 'trees', String(number));
    mkdirSync(join(cwd, folder), { recursive: true });
    writeFileSync(join(cwd, folder, 'index.html'), pageOf(number));
    return join(folder, 'index.html');
  });
}

async function audit(cwd: string, args: string[], main?: string): Promise<Run> {
  const began = performance.now();
  const { child, result } = startCli(['audit', ...args], { cwd, main });
  const threadNs = new Map<string, number>();
  let peakMib = 0;
  const sampler = setInterval(() => {
    try {
      peakMib = Math.max(peakMib, usageOf(child.pid ?? 0).memoryMib);
      const threads = `/proc/${child.pid ?? 0}/task`;
      for (const id of readdirSync(threads))
        threadNs.set(id, parseInt(readFileSync(`${threads}/${id}/schedstat`, 'utf8')));
    } catch {
      // A thread, or the process, has just ended.
    }
  }, 100);
  const output = await result.finally(() => clearInterval(sampler));
  const total = sum([...threadNs.values()]);
  const seconds = (performance.now() - began) / SECOND_MS;
  return { ...output, seconds, cpuMs: total / 1e6, busiestShare: Math.max(...threadNs.values()) / total, peakMib };
}

async function main(): Promise<void> {
  const cwd = mkdtempSync(join(tmpdir(), 'gotalt-built-site-'));
  writeSite(cwd, 'small', PAGES / 5);
  const files = writeSite(cwd, 'site', PAGES);
  const small = await audit(cwd, ['small', '--json']);
  const first = await audit(cwd, ['site', '--json']);
  const release = await audit(cwd, [...files, '--json'], buildRelease(FIRST_RELEASE)('cli'));
  writeFileSync(join(cwd, 'baseline.json'), first.stdout);
  writeFileSync(
    join(cwd, 'site/index.html'),
    pageOf(PAGES).replaceAll('<img', '<img alt=""').replace('</h1>', '$&<input>'),
  );
  const later = await audit(cwd, ['site', '--baseline', 'baseline.json', '--sarif', 'out.sarif', '--html', 'out.html']);
  const report = readFileSync(join(cwd, 'out.html'), 'utf8');
  rmSync(cwd, { recursive: true });

  const rows: [string, number, Run][] = [
    ['--json', PAGES / 5, small],
    ['--json', PAGES, first],
    ['--baseline --sarif --html', PAGES, later],
    [`${FIRST_RELEASE}, the files, --json`, PAGES, release],
  ];
  printTable(
    ['Run', 'Pages', 'Seconds', 'CPU ms a page', 'On the busiest thread, %', 'Peak MiB'],
    rows.map(([what, pages, run]) => [
      what,
      pages,
      run.seconds,
      run.cpuMs / pages,
      100 * run.busiestShare,
      run.peakMib,
    ]),
  );
  printVerdict('no thread does more than 55% of the work', first.busiestShare <= 0.55);
  printVerdict('five times the pages take at most 1.5 times the memory', first.peakMib <= 1.5 * small.peakMib);
  printVerdict('it shows progress', first.stderr.includes('of 5,000 pages'));
  printVerdict("the template's fault is shown once", report.split('on 5,001 pages').length === 2);
  printVerdict(
    'a new page fails the build by its one fault',
    later.code === 1 && later.stdout.includes('✖ 1 new issue'),
  );
}

void main();
