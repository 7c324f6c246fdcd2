import { startCollector, startNats, startRedis, waitFor } from '@gotalt/testing';
import { connect as connectNats, headers } from '@nats-io/transport-node';
import { logged, useFixture } from './fixture';

const { start, using, connect } = useFixture();
const traceId = '0af7651916cd43dd8448eb211c80319c';

/** Sends a traced message to one service, which calls a second, which writes to Redis. */
async function askThroughNats(extraEnv) {
  const [nats, redis] = await Promise.all([using(startNats()), using(startRedis())]);
  const env = { FIXTURE_CONNECTS: 'true', GOTALT_NATS_URL: nats.url, GOTALT_REDIS_URL: redis.url, ...extraEnv };
  const callee = await start({ ...env, GOTALT_NATS_URL: (await using(startNats())).url });
  const caller = await start({ ...env, GOTALT_FETCH_GATEWAY_ADDRESS: callee.address });

  const client = await connectNats({ servers: nats.url });
  const sent = headers();
  sent.set('Traceparent', `00-${traceId}-b7ad6b7169203331-01`);
  const reply = await waitFor(() => client.request('ask', '', { headers: sent, timeout: 20_000 }));
  await client.close();
  return { caller, callee, traceparent: reply.headers.get('traceparent') };
}

it('exports one trace through NATS, gRPC and Redis, with no key or value in it', async () => {
  const collector = await using(startCollector());
  const { callee } = await askThroughNats(collector.env);
  await waitFor(() => collector.spans.length >= 4);

  const chain = [];
  for (let parent = 'b7ad6b7169203331'; chain.length < 4; parent = chain.at(-1).spanId) {
    chain.push(collector.spans.find((span) => span.parentSpanId === parent && span.traceId === traceId));
  }
  const call = 'gotalt.fetch.v1.FetchService/FetchRobots';
  expect(chain.map(({ name }) => name)).toEqual(['ask', call, call, 'set']);
  expect(chain[3]).toMatchObject({ service: 'fetch-gateway', attributes: { 'db.query.text': 'set' } });
  expect(collector.raw()).not.toContain('private-');

  await callee.stop();
  expect(collector.metricNames).toContain('fixture.duration');
});

it('passes the trace id on, and logs it, with no exporter', async () => {
  const { callee, traceparent } = await askThroughNats({ OTEL_SDK_DISABLED: 'true' });
  expect(traceparent).toContain(traceId);
  expect((await waitFor(() => logged(callee, 'Called'))).trace_id).toBe(traceId);
});

it('serves metrics to Prometheus, and stops cleanly, while the collector is dead', async () => {
  const collector = await startCollector();
  await collector.stop();
  const service = await start(collector.env);
  await connect(service.address).ask();
  const scraped = await (await fetch(`${service.adminUrl}/metrics`)).text();
  expect(scraped).toMatch(/^fixture_duration\w*_count 1$/m);
  expect(await service.stop()).toEqual({ code: 0, signal: null });
});

it('traces an HTTP request without its query', async () => {
  const collector = await using(startCollector());
  const service = await start({ FIXTURE_HTTP: 'true', ...collector.env });
  expect(await (await fetch(`${service.url}/hello?token=private`)).text()).toBe('Hello');
  const span = await waitFor(() => collector.spans.find(({ kind }) => kind === 'server'));
  expect(span.attributes).toMatchObject({ 'url.path': '/hello', 'http.response.status_code': 200 });
  expect(collector.raw() + JSON.stringify(service.logs)).not.toContain('private');
});

const scrape = async ({ adminUrl }) => (await fetch(`${adminUrl}/metrics`)).text();

it("reports its event loop's delay, its heap and its garbage collection", async () => {
  const service = await start();
  const names = [/^nodejs_eventloop_delay_p99 /m, /^v8js_memory_heap_used\{/m, /^v8js_gc_duration_count\{/m];
  // The delay is left out until five ticks have passed since the last scrape.
  const scraped = await waitFor(
    async () => (await scrape(service)).match(/^.*\nnodejs_eventloop_delay_p99 .*$/s)?.[0],
    { intervalMs: 1000 },
  );
  for (const name of names) expect(scraped).toMatch(name);
});

it('counts the gRPC calls that it serves by their status', async () => {
  const service = await start();
  const { ask } = connect(service.address);
  await Promise.allSettled([ask(), ask(), ask('throw')]);
  const counts = (await scrape(service)).matchAll(
    /^rpc_server_call_duration_count.*FetchRobots".*code="(\w+)"\} (\d+)$/gm,
  );
  expect(Object.fromEntries([...counts].map(([, status, count]) => [status, count]))).toEqual({
    OK: '2',
    INTERNAL: '1',
  });
});

it('counts HTTP requests by route, and makes no label of a path that has none', async () => {
  const service = await start({ FIXTURE_HTTP: 'true' });
  for (const path of ['/hello', '/private']) await (await fetch(service.url + path)).text();
  expect((await scrape(service)).match(/(?<=^http_server_request_duration_count).*/gm)).toEqual([
    '{http_request_method="GET",http_route="/hello",http_response_status_code="200"} 1',
    '{http_request_method="GET",http_response_status_code="404"} 1',
  ]);
});
