// What an SRE finds in a collector after work from the web API, the scheduler and the research crawler.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createClient } from '@gotalt/client';
import { ATTRIBUTES } from '@gotalt/contracts';
import { startCollector, startSystem, waitFor, type CollectedSpan } from '@gotalt/testing';
import { settingsFor, startSite } from '@gotalt/testing/scripted-site';

const PATIENCE = { timeoutMs: 60_000 };

const ORIGINS = [
  { service: 'web', kind: 'headings' },
  { service: 'scheduler', kind: 'monitoring' },
  { service: 'research-crawler', kind: 'research' },
];

void test('a check that robots.txt refuses', async (context) => {
  const site = await startSite({ '/robots.txt': 'User-agent: GotAltBot\nDisallow: /' });
  context.after(() => site.stop());
  const collector = await startCollector();
  context.after(() => collector.stop());
  const system = await startSystem({ env: { ...settingsFor(site), ...collector.env } });
  context.after(() => system.stop());
  const client = createClient(system.env);
  context.after(() => client.close());

  const checks = `${system.webUrl ?? ''}/api/checks`;
  const post = (url: string): Promise<Response> =>
    fetch(checks, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ url, kind: 'headings' }),
    });
  const find = (isWanted: (span: CollectedSpan) => boolean): Promise<CollectedSpan> =>
    waitFor(() => collector.spans.find(isWanted), PATIENCE);

  const { id: link } = (await (await post(site.url('/', 'web.test'))).json()) as { id: string };
  await client.monitoring.addPages('account', [site.url('/', 'scheduler.test')]);
  await client.research.start({ rows: [{ address: site.url('/', 'research-crawler.test') }] });

  for (const { service, kind } of ORIGINS) {
    await context.test(`is one trace from ${service} to the gateway, and no error`, async () => {
      const { traceId, attributes } = await find(
        (span) => span.name === 'refuse' && span.attributes[ATTRIBUTES.site] === `${service}.test`,
      );
      const send = await find(
        (span) => span.traceId === traceId && span.service === service && span.kind === 'producer',
      );
      await find((span) => span.traceId === traceId && span.service === 'page-checker' && span.kind === 'consumer');

      assert.match(String(attributes[ATTRIBUTES.requestId]), /-/);
      assert.deepEqual(
        [ATTRIBUTES.requestId, ATTRIBUTES.kind, ATTRIBUTES.robotsDecision, ATTRIBUTES.reason].map(
          (key) => attributes[key],
        ),
        [send.attributes[ATTRIBUTES.requestId], kind, 'disallowed', 'robots-disallowed'],
      );
      const errors = collector.spans.filter((span) => span.traceId === traceId && span.isError);
      assert.deepEqual(errors, []);
    });
  }

  await context.test("the web API's spans are named by route, hide a private link, and take a 400 calmly", async () => {
    await Promise.all([post('ftp://web.test'), fetch(`${checks}/${link}`)]);
    const refused = await find(
      (span) => span.service === 'web' && span.attributes['http.response.status_code'] === 400,
    );
    assert.deepEqual([refused.name, refused.isError], ['POST /api/checks', false]);

    const send = await find((span) => span.service === 'web' && span.kind === 'producer');
    await find((span) => span.traceId === send.traceId && span.name === 'POST /api/checks');
    await find((span) => span.name === 'GET /api/checks/:id');
    assert.ok(!collector.raw().includes(link));
  });
});
