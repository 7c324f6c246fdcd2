import { gzipSync } from 'node:zlib';
import { createClient } from '@gotalt/client';
import { QUEUES } from '@gotalt/contracts';
import { startCollector, waitFor } from '@gotalt/testing';
import { page, picture, redirect, send } from '@gotalt/testing/scripted-site';
import { headers } from '@nats-io/transport-node';
import { startHarness } from './harness';

const html = (body) => ({ headers: { 'content-type': 'text/html' }, body });

let collector, harness, site;

beforeAll(async () => {
  collector = await startCollector();
  // On a slow machine, a page that a test keeps waiting would time out.
  const env = { ...collector.env, GOTALT_PAGE_TIMEOUT_MS: '80000' };
  harness = await startHarness({ env, replicas: { 'page-checker': 2, 'robots-service': 2 } });
  ({ site } = harness);
  Object.assign(site.routes, { '/': page(), '/oak.svg': picture });
}, 120_000);
afterAll(async () => {
  await harness.stop();
  await collector.stop();
});

it('stores a result as proto3 JSON, with its lists written and its labels as sent', async () => {
  site.routes['json.test/'] = page('<img src="/oak.svg"><img src="/oak.svg?2" alt="">');
  const id = await harness.ask('FREE_SCAN', site.url('/', 'json.test'), { labels: { visitor: 'ü' }, unknownField: 1 });
  await harness.result(id);
  const stored = await harness.manager.streams.getMessage(QUEUES.public.resultStream, {
    last_by_subj: `gotalt.v1.check.result.${id}`,
  });
  expect(stored.json()).toMatchObject({
    requestId: id,
    kind: 'CHECK_KIND_FREE_SCAN',
    status: 'CHECK_STATUS_COMPLETED',
    traceId: expect.stringMatching(/^[\da-f]{32}$/),
    labels: { visitor: 'ü' },
    images: [],
    pages: [
      {
        httpStatus: 200,
        findings: [{ rule: 'image-alt', severity: 'SEVERITY_ERROR', actRules: ['23a2a8'], wcag: ['1.1.1'], line: 2 }],
      },
    ],
  });
  expect(stored.json().pages[0].imageCandidates.map(({ alt }) => alt)).toEqual([undefined, '']);
});

it("carries one trace from the publisher's header through every service, and none of it to the site", async () => {
  const traceId = '4bf92f3577b34da6a3ce929d0e0e4736';
  const header = headers();
  header.set('traceparent', `00-${traceId}-00f067aa0ba902b7-01`);
  site.routes['trace.test/robots.txt'] = 'User-agent: GotAltBot\nDisallow: /no.svg';
  site.routes['trace.test/'] = redirect('/home?token=secret');
  site.routes['trace.test/home?token=secret'] = page(
    '<img src="/no.svg" alt="An elm"><img src="/oak.svg" alt="An oak">',
  );
  await harness.publish(
    { requestId: 'traced', kind: 'CHECK_KIND_DEEP_AUDIT', url: site.url('/', 'trace.test') },
    { headers: header },
  );
  expect((await harness.result('traced')).traceId).toBe(traceId);

  const inTrace = () => collector.spans.filter((span) => span.traceId === traceId);
  const isWhole = (spans) =>
    spans.every(
      ({ parentSpanId }) => parentSpanId === '00f067aa0ba902b7' || spans.some(({ spanId }) => spanId === parentSpanId),
    );
  const hops = () => inTrace().filter(({ name }) => name === 'GET');
  await waitFor(
    () =>
      hops().length === 4 &&
      inTrace().some(({ name }) => name === 'refuse') &&
      inTrace().some(
        ({ attributes }) => attributes['db.system.name'] === 'redis' || attributes['db.system'] === 'redis',
      ) &&
      isWhole(inTrace()),
  );

  expect([...new Set(inTrace().map(({ service }) => service))].sort()).toEqual([
    'fetch-gateway',
    'image-checker',
    'page-checker',
    'robots-service',
  ]);
  const queued = await waitFor(() => inTrace().find(({ name }) => name === 'wait in queue'));
  expect(queued).toMatchObject({ parentSpanId: '00f067aa0ba902b7', attributes: { 'gotalt.delivery': 1 } });
  expect(hops().map(({ attributes }) => new URL(attributes['url.full']).pathname)).toEqual([
    '/robots.txt',
    '/',
    '/home',
    '/oak.svg',
  ]);
  expect(inTrace().find(({ name }) => name === 'refuse').attributes).toMatchObject({
    'gotalt.robots.decision': 'disallowed',
    'gotalt.request.id': 'traced',
  });
  expect(inTrace().filter(({ isError }) => isError)).toEqual([]);
  expect(collector.raw()).not.toContain('secret');
  expect(JSON.stringify(site.requests)).not.toContain(traceId);
  await waitFor(() =>
    harness.system.logs('page-checker').some((entry) => entry.requestId === 'traced' && entry.trace_id === traceId),
  );
});

describe('bad input gets exactly one result that names the cause', () => {
  const request = { kind: 'CHECK_KIND_DEEP_AUDIT', url: 'never.test' };
  const images = Array.from({ length: 9000 }, (_, n) => ({ url: `https://never.test/${n}.png`, alt: 'a'.repeat(55) }));

  it.each([
    ['not JSON', '{"url": ', /not a JSON object/],
    ['an empty message', '', /not a JSON object/],
    ['an unknown kind', { ...request, kind: 'CHECK_KIND_EVERYTHING' }, /kind is missing or unknown/],
    ['monitoring on the public subject', { ...request, kind: 'CHECK_KIND_MONITORING' }, /not taken on this subject/],
    ['an unusable address', { ...request, url: 'file:///etc/hosts' }, /http and https/],
    ['an unusable id', { ...request, requestId: 'a.b.>', url: '' }, /address is empty/],
    ['a 900 KB image list', { ...request, images }, /500 images/],
  ])('%s', async (_name, payload, cause) => {
    const id = `seq-${(await harness.publish(payload)).seq}`;
    expect(await harness.result(id)).toMatchObject({
      status: 'CHECK_STATUS_REJECTED',
      reason: 'invalid-request',
      message: expect.stringMatching(cause),
    });
    await harness.drained();
    expect([await harness.countResults(id), site.paths('never.test')]).toEqual([1, []]);
  });

  it('a gzip bomb', async () => {
    site.routes['/bomb'] = { headers: { 'content-encoding': 'gzip' }, body: gzipSync(Buffer.alloc(50_000_000)) };
    expect((await harness.result(await harness.ask('HEADINGS', site.url('/bomb')))).reason).toBe('too-large');
  });
});

it('fetches nothing for a repeated id, whether it comes at once or later', async () => {
  const waiting = [];
  site.routes['twice.test/'] = (response) => waiting.push(response);
  const request = { requestId: 'twice', kind: 'CHECK_KIND_HEADINGS', url: site.url('/', 'twice.test') };
  await Promise.all([1, 2, 3].map(() => harness.publish(request)));
  await waitFor(
    async () =>
      waiting.length > 0 && (await harness.manager.streams.info('GOTALT_PUBLIC_REQUESTS')).state.messages === 1,
  );
  send(waiting[0], html(page()));
  await harness.result('twice');
  await harness.manager.streams.purge('GOTALT_CLAIMS');
  await harness.publish(request);
  await harness.drained();
  expect([await harness.countResults('twice'), site.paths('twice.test')]).toEqual([1, ['/robots.txt', '/']]);
});

it('reads robots.txt once for concurrent checks across replicas', async () => {
  const ids = await Promise.all(Array.from({ length: 12 }, () => harness.ask('HEADINGS', site.url('/', 'crowd.test'))));
  await Promise.all(ids.map((id) => harness.result(id)));
  expect(site.paths('crowd.test')).toEqual(['/robots.txt', ...Array(12).fill('/')]);
});

it('does not let a site that hangs hold up another, with more requests for it than the workers can hold', async () => {
  const waiting = [];
  site.routes['slow.test/'] = (response) => waiting.push(response);
  // A worker holds 64 MiB of requests, so fewer large ones do than small ones.
  const bulky = { padding: 'x'.repeat(500_000) };
  const ids = [];
  while (ids.length < 300) ids.push(await harness.ask('HEADINGS', site.url('/', 'slow.test'), bulky));

  const quick = await harness.result(await harness.ask('HEADINGS', site.url('/', 'quick.test')));
  expect(quick.status).toBe('CHECK_STATUS_COMPLETED');
  expect(waiting.length).toBeLessThanOrEqual(6);
  expect(waiting.filter((response) => response.closed)).toEqual([]);

  delete site.routes['slow.test/'];
  for (const response of waiting) send(response, html(page()));
  const results = await Promise.all(ids.map((id) => harness.result(id)));
  expect(results.filter(({ status }) => status !== 'CHECK_STATUS_COMPLETED')).toEqual([]);
  expect(site.paths('slow.test').filter((path) => path === '/')).toHaveLength(300);
  await harness.drained();
});

it.each([
  ['HEADINGS', 'public'],
  ['MONITORING', 'monitoring'],
  ['RESEARCH', 'research'],
])('runs %s from its own queue, and ends it as expired, unfetched, past its deadline', async (kind, queue) => {
  const run = async (host, more) => harness.result(await harness.ask(kind, site.url('/', host), more, queue), queue);
  expect((await run(`${queue}.test`, {})).status).toBe('CHECK_STATUS_COMPLETED');
  expect(await run('late.test', { deadline: '2020-01-01T01:00:00+01:00' })).toMatchObject({
    status: 'CHECK_STATUS_FAILED',
    reason: 'expired',
  });
  expect(site.paths('late.test')).toEqual([]);
});

it('cuts a result to one message, with true totals and a flag', async () => {
  site.routes['/many'] = page(Array.from({ length: 8000 }, (_, n) => `<a href="/${n}"></a>`).join('\n'));
  const client = createClient(harness.system.env);
  const result = await client
    .check({ kind: 'CHECK_KIND_LINK_TEXT', url: site.url('/many') })
    .finally(() => client.close());
  expect(result).toMatchObject({
    truncated: true,
    pages: [{ truncated: true, totals: { errors: 8000, links: 8000 } }],
  });
  expect(result.pages[0].findings.length).toBeGreaterThan(500);
});

it('audits a large page to its end', async () => {
  site.routes['/large'] = page(`${'<p>Oaks grow slowly.</p>\n'.repeat(60_000)}<a href="/last"></a>`);
  const client = createClient(harness.system.env);
  const result = await client
    .check({ kind: 'CHECK_KIND_LINK_TEXT', url: site.url('/large') })
    .finally(() => client.close());
  expect(result.pages[0].findings).toMatchObject([{ rule: 'link-name', line: 60_002 }]);
});
