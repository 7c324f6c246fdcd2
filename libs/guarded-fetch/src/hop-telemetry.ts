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
  type Span,
} from '@opentelemetry/api';
import { portOf } from './guard/address-guard';
import type { Step, Steps } from './http/steps';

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

/** Returns a function that counts a hop that has ended, gives it and its steps spans, and notes its trace on its record. */
export function createHopTelemetry(): (record: RequestRecord, steps: Steps, parent: Context) => void {
  const tracer = trace.getTracer('guarded-fetch');
  const requests = metrics.getMeter('guarded-fetch').createCounter(METRICS.requests.name, METRICS.requests);

  /** `reason` is the hop's, which is empty if a second dial succeeded. No step of a refusal is an error. */
  function traceStep({ name, beganAt, endedAt, error }: Step, hop: Context, reason: string | undefined): void {
    const span = tracer.startSpan(name, { startTime: beganAt }, hop);
    if (error && reason !== undefined) markAsFailed(span, error.code ?? reason, error.code);
    span.end(endedAt);
  }

  return (record, steps, parent) => {
    const purpose = nameOfPurpose(record);
    requests.add(1, { [ATTRIBUTES.purpose]: purpose, [ATTRIBUTES.reason]: record.reason || 'none' });

    const refused = !record.sent && REFUSALS.has(record.reason);
    const startTime = steps.taken[0]?.beganAt;
    // A hop can fail with no dial of its own, as a page does when its robots.txt cannot be reached.
    const name = refused ? 'refuse' : startTime === undefined ? 'not sent' : 'GET';
    const kind = name === 'GET' ? SpanKind.CLIENT : SpanKind.INTERNAL;
    const span = tracer.startSpan(name, { kind, startTime }, parent);
    if (isSpanContextValid(span.spanContext())) record.traceId = span.spanContext().traceId;
    if (!span.isRecording()) return;
    span.setAttributes({ ...attributesOf(record), [ATTRIBUTES.purpose]: purpose });
    for (const step of steps.taken) traceStep(step, trace.setSpan(parent, span), refused ? undefined : record.reason);

    // RFC 9309 makes a 4xx an ordinary way to have no robots.txt.
    const noRobotsFile = purpose === 'robots' && record.httpStatus >= 400 && record.httpStatus < 500;
    if (record.reason !== '' && !refused && !noRobotsFile) {
      markAsFailed(span, record.httpStatus >= 400 ? String(record.httpStatus) : record.reason, steps.errorCode);
    }
    span.end();
  };
}

function markAsFailed(span: Span, type: string, code: string | undefined): void {
  span.setAttributes({ 'error.type': type, [ATTRIBUTES.errorCode]: code });
  span.setStatus({ code: SpanStatusCode.ERROR, message: code ?? type });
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
