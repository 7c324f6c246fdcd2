// Uses the installed package as its users do. .ci/package copies this file to the folder where it is installed.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { auditHtml } from 'gotaltbot/audit';
import { createClient } from 'gotaltbot/client';
import { renderHtmlReport, renderTextReport } from 'gotaltbot/report';
import { parseRobots } from 'gotaltbot/robots';

const BIN = 'node_modules/.bin/gotaltbot';
const PAGE = '<html lang="en"><title>Oaks</title><h1>Oaks</h1><img src="/a.svg"><img src="/b.svg" alt="A green oak">';
const IMAGE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="200"><circle cx="90" cy="90" r="80" fill="green"/></svg>';

const require = createRequire(import.meta.url);
assert.equal(require('gotaltbot/robots').parseRobots, parseRobots);
assert.equal(require('gotaltbot/audit').auditHtml, auditHtml);
assert.equal(require('gotaltbot/client').createClient, createClient);
assert.equal(require('gotaltbot/report').renderHtmlReport, renderHtmlReport);
assert.equal(parseRobots('User-agent: *\nDisallow: /a').forCrawler('GPTBot').isAllowed('/a'), false);
assert.equal(auditHtml(PAGE, { url: 'https://site.test/' }).findings[0]?.rule, 'image-alt');

const site = createServer(({ url }, response) => response.end(url?.endsWith('.svg') ? IMAGE : PAGE));
await once(site.listen(0, '127.0.0.1'), 'listening');
const address = `127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (site.address()).port}`;
const env = { ...process.env, GOTALT_ALLOW_ADDRESSES: address };

/** @param {import('gotaltbot/client').CheckResult} result */
function assertDeepAudit({ pages, images }) {
  assert.equal(pages[0]?.findings[0]?.rule, 'image-alt');
  assert.equal(images[0]?.width, 300);
  assert.ok(images[0].review, 'The text in the image was not read.');
}

const { stdout } = await promisify(execFile)(BIN, ['check', address, '--kind', 'deep-audit', '--json'], { env });
assertDeepAudit(JSON.parse(stdout));
assert.match(renderTextReport(JSON.parse(stdout)), /image-alt/);
assert.match(renderHtmlReport(JSON.parse(stdout)), /^<!doctype html>[^]*A green oak/);

// Enough pages to be audited on threads.
mkdirSync('site');
for (let number = 0; number < 60; number++) writeFileSync(`site/${number}.html`, PAGE);
assert.match((await promisify(execFile)(BIN, ['audit', 'site'])).stdout, /image-alt[^]*on 60 pages/);

const up = spawn(BIN, ['up', '--data', 'data', '--json'], { env, stdio: ['ignore', 'pipe', 'inherit'] });
try {
  const [line] = await once(createInterface(up.stdout), 'line', { signal: AbortSignal.timeout(180_000) });
  const system = JSON.parse(line);
  const client = createClient(system.env);
  assertDeepAudit(await client.check({ kind: 'CHECK_KIND_DEEP_AUDIT', url: address }).finally(() => client.close()));
  assert.match(await (await fetch(system.webUrl)).text(), /robots\.txt/i);
} finally {
  if (up.kill()) await once(up, 'exit');
  site.close();
}
console.log('The installed package checks a page, audits a folder, runs the system, and its four entry points load.');
