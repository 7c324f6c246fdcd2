import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

const KINDS = ['unspecified', 'internal', 'server', 'client', 'producer', 'consumer'] as const;
const STATUS_ERROR = 2;

export interface CollectedSpan {
  service: string;
  name: string;
  kind: (typeof KINDS)[number] | undefined;
  traceId: string;
  spanId: string;
  parentSpanId: string | undefined;
  attributes: Record<string, unknown>;
  isError: boolean;
  durationMs: number;
}

export interface Collector {
  /** The variables that make a service export here, promptly. */
  env: Record<string, string>;
  spans: CollectedSpan[];
  metricNames: Set<string>;
  /** Every export as it came, to search for what must not be in it. */
  raw(): string;
  stop(): Promise<void>;
}

type Attributes = { key: string; value: Record<string, unknown> }[];

interface Export {
  resourceSpans?: { resource: { attributes: Attributes }; scopeSpans: { spans: OtlpSpan[] }[] }[];
  resourceMetrics?: { scopeMetrics: { metrics: { name: string }[] }[] }[];
}

interface OtlpSpan extends Pick<CollectedSpan, 'name' | 'traceId' | 'spanId' | 'parentSpanId'> {
  kind: number;
  startTimeUnixNano: string;
  endTimeUnixNano: string;
  attributes: Attributes;
  status: { code: number };
}

/** An OpenTelemetry collector that speaks OTLP/HTTP with JSON, and keeps what it is sent. */
export async function startCollector(): Promise<Collector> {
  const bodies: Export[] = [];
  const spans: CollectedSpan[] = [];
  const metricNames = new Set<string>();

  function keep(body: Export): void {
    bodies.push(body);
    for (const { resource, scopeSpans } of body.resourceSpans ?? []) {
      const service = String(flatten(resource.attributes)['service.name']);
      spans.push(...scopeSpans.flatMap((scope) => scope.spans).map((span) => readSpan(service, span)));
    }
    for (const { metrics } of body.resourceMetrics?.flatMap(({ scopeMetrics }) => scopeMetrics) ?? []) {
      for (const { name } of metrics) metricNames.add(name);
    }
  }

  const server = createServer((request, response) => {
    json(request)
      .then((body) => keep(body as Export))
      .catch(() => (response.statusCode = 400))
      .finally(() => response.end('{}'));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    env: {
      OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
      OTEL_BSP_SCHEDULE_DELAY: '50',
    },
    spans,
    metricNames,
    raw: () => JSON.stringify(bodies),
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function readSpan(service: string, span: OtlpSpan): CollectedSpan {
  const { name, traceId, spanId, parentSpanId, kind, attributes, status } = span;
  const isError = status.code === STATUS_ERROR;
  const durationMs = Number(BigInt(span.endTimeUnixNano) - BigInt(span.startTimeUnixNano)) / 1e6;
  return {
    service,
    name,
    traceId,
    spanId,
    parentSpanId,
    kind: KINDS[kind],
    attributes: flatten(attributes),
    isError,
    durationMs,
  };
}

function flatten(attributes: Attributes): Record<string, unknown> {
  return Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]));
}
