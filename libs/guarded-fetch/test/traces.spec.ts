import { setTimeout as delay } from 'node:timers/promises';
import { DecideResponse, failure } from '@gotalt/contracts';
import { reservePort } from '@gotalt/testing';
import { startDnsServer } from '@gotalt/testing/dns-server';
import { page, settingsFor, startSite } from '@gotalt/testing/scripted-site';
import { SpanStatusCode, trace } from '@opentelemetry/api';
import { core, node, tracing } from '@opentelemetry/sdk-node';
import { gatewaySettings } from '../src';
import { gatewayTo } from './gateway.spec.helper';
import { identity } from './old-tls.spec.helper';

const exporter = new tracing.InMemorySpanExporter();
new node.NodeTracerProvider({ spanProcessors: [new tracing.SimpleSpanProcessor(exporter)] }).register();

const servers = [];
async function using(starting) {
  servers.push(await starting);
  return servers.at(-1);
}
afterEach(() => Promise.all(servers.splice(0).map((server) => server.stop())));

/** The spans of what `work` does, in the order in which they ended. */
function traced(work) {
  return trace.getTracer('test').startActiveSpan('test', async (root) => {
    await work();
    // Zipkin's format has whole microseconds.
    expect(exporter.getFinishedSpans().filter(({ startTime }) => startTime[1] % 1000 !== 0)).toEqual([]);
    return exporter
      .getFinishedSpans()
      .filter((span) => span.spanContext().traceId === root.spanContext().traceId)
      .map(({ name, status, attributes, duration }) => ({
        name,
        failed: status.code === SpanStatusCode.ERROR,
        code: attributes['gotalt.error.code'],
        ms: core.hrTimeToMilliseconds(duration),
      }));
  });
}

const namesOf = (spans) => spans.map(({ name }) => name);
const failuresOf = (spans) => spans.filter(({ failed }) => failed).map(({ name, code }) => [name, code]);

it('shows each step of a request, no dial on a kept connection, and tells the site nothing of the trace', async () => {
  const site = await using(startSite({ '/': page() }, identity));
  const { fetch } = gatewayTo(site, { ca: identity.cert });
  const steps = async () => namesOf(await traced(fetch)).filter((name) => !name.endsWith('slot'));

  expect(await steps()).toEqual(['resolve name', 'connect', 'negotiate TLS', 'wait for first byte', 'GET']);
  expect(await steps()).toEqual(['wait for first byte', 'GET']);
  expect(site.requests.flatMap(({ headers }) => Object.keys(headers)).join()).not.toMatch(/trace|baggage/);
});

it.each([
  ['SERVFAIL', 'ESERVFAIL'],
  ['NXDOMAIN', 'ENOTFOUND'],
])('covers a slow %s with spans that give its code', async (reply, code) => {
  const site = await using(startSite());
  const dns = await using(startDnsServer((name) => (name === 'site.test' ? delay(100, reply) : 'NXDOMAIN')));
  const settings = gatewaySettings.parse({ ...settingsFor(site), ...dns.env });
  const spans = await traced(gatewayTo(site, { settings }).fetch);

  // A quick failure is dialled once more, after our own resolver has been tested.
  expect(new Map(failuresOf(spans))).toEqual(
    new Map([
      ['resolve name', code],
      ['GET', code],
    ]),
  );
  for (const { ms } of spans.filter(({ failed }) => failed)) expect(ms).toBeGreaterThan(90);
});

it('blames the connection for a closed port', async () => {
  const { port } = await reservePort();
  const spans = await traced(gatewayTo({ port, url: () => `http://site.test:${port}/` }).fetch);
  expect(failuresOf(spans)).toEqual([
    ['connect', 'ECONNREFUSED'],
    ['GET', 'ECONNREFUSED'],
  ]);
});

it('blames TLS for a certificate that is not trusted', async () => {
  const site = await using(startSite({}, identity));
  const code = 'DEPTH_ZERO_SELF_SIGNED_CERT';
  expect(failuresOf(await traced(gatewayTo(site).fetch))).toEqual([
    ['negotiate TLS', code],
    ['GET', code],
  ]);
});

it('blames no step for an answer that is an error', async () => {
  const site = await using(startSite({ '/': { status: 500 } }));
  expect(failuresOf(await traced(gatewayTo(site).fetch))).toEqual([['GET', undefined]]);
});

it('shows no request for a page whose robots.txt could not be reached', async () => {
  const decide = async () => DecideResponse.create({ refusal: failure('dns', 'No such name.') });
  const { fetch } = gatewayTo(await using(startSite()), { robots: { decide } });
  expect(failuresOf(await traced(fetch))).toEqual([['not sent', undefined]]);
});

it("makes no error of the guard's refusal", async () => {
  const site = await using(startSite());
  const settings = gatewaySettings.parse({ ...settingsFor(site), GOTALT_ALLOW_ADDRESSES: '' });
  const spans = await traced(gatewayTo(site, { settings }).fetch);
  expect([namesOf(spans).slice(-2), failuresOf(spans)]).toEqual([['resolve name', 'refuse'], []]);
});

it("shows a wait for one of the origin's connections", async () => {
  const site = await using(startSite({ '/robots.txt': (response) => void delay(50).then(() => response.end()) }));
  const { fetchRobots } = gatewayTo(site);
  const [, second] = await Promise.all([traced(fetchRobots), traced(fetchRobots)]);
  expect(second[0].name).toBe("wait for a connection's slot");
  expect(second[0].ms).toBeGreaterThan(45);
});
