import { ATTRIBUTES, METRICS, REASONS, type RequestRecord } from '@gotalt/contracts';
import { nameOfKind, siteOf } from '@gotalt/crawl-policy';
import {
  isSpanContextValid,
  metrics,
  SpanKind,
  SpanStatusCode,
  trace,
  type Attributes,
  type Context,
} from '@opentelemetry/api';
import { portOf } from './guard/address-guard';

/** These are GotAltBot keeping its promises, not something going wrong. */
const REFUSALS = new Set<string>([
  'robots-disallowed',
  'robots-unreadable',
  'operator-hold',
  'awaiting-turn',
  'private-address',
  'too-many-redirects',
  'off-site',
  'throttled',
  'expired',
] satisfies (keyof typeof REASONS)[]);

/** Returns a function that counts a hop that has ended, gives it a span, and notes its trace on its record. */
export function createHopTelemetry(): (record: RequestRecord, parent: Context) => void {
  const tracer = trace.getTracer('guarded-fetch');
  const requests = metrics.getMeter('guarded-fetch').createCounter(METRICS.requests.name, METRICS.requests);

  return (record, parent) => {
    const purpose = nameOfPurpose(record);
    requests.add(1, { [ATTRIBUTES.purpose]: purpose, [ATTRIBUTES.reason]: record.reason || 'none' });

    const refused = !record.sent && REFUSALS.has(record.reason);
    const startTime = new Date(record.time ?? Date.now());
    const kind = refused ? SpanKind.INTERNAL : SpanKind.CLIENT;
    const span = tracer.startSpan(refused ? 'refuse' : 'GET', { kind, startTime }, parent);
    if (isSpanContextValid(span.spanContext())) record.traceId = span.spanContext().traceId;
    if (span.isRecording()) span.setAttributes({ ...attributesOf(record), [ATTRIBUTES.purpose]: purpose });

    // RFC 9309 makes a 4xx an ordinary way to have no robots.txt.
    const noRobotsFile = purpose === 'robots' && record.httpStatus >= 400 && record.httpStatus < 500;
    if (record.reason !== '' && !refused && !noRobotsFile) {
      span.setAttribute('error.type', record.httpStatus >= 400 ? String(record.httpStatus) : record.reason);
      span.setStatus({ code: SpanStatusCode.ERROR });
    }
    span.end(new Date());
  };
}

function nameOfPurpose({ purpose }: RequestRecord): string {
  if (purpose === 'PURPOSE_UNSPECIFIED') return 'robots';
  return purpose.slice('PURPOSE_'.length).toLowerCase().replaceAll('_', '-');
}

function attributesOf(record: RequestRecord): Attributes {
  const url = new URL(record.url);
  return {
    'http.request.method': 'GET',
    'http.response.status_code': record.httpStatus || undefined,
    'server.address': url.hostname,
    'server.port': portOf(url),
    // A query can hold a visitor's tokens, and traces are read more widely than the request record.
    'url.full': url.origin + url.pathname + url.search.replace(/=[^&]*/g, '=REDACTED'),
    [ATTRIBUTES.requestId]: record.requestId || undefined,
    [ATTRIBUTES.kind]: record.requestId ? nameOfKind(record.kind) : undefined,
    [ATTRIBUTES.site]: siteOf(url),
    [ATTRIBUTES.robotsDecision]: record.robotsDecision,
    [ATTRIBUTES.robotsRule]: record.robotsRule?.rule,
    [ATTRIBUTES.reason]: record.reason || undefined,
  };
}
