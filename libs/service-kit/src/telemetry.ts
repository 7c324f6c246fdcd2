import type { IncomingMessage, ServerResponse } from 'node:http';
import { PrometheusExporter } from '@opentelemetry/exporter-prometheus';
import { IORedisInstrumentation } from '@opentelemetry/instrumentation-ioredis';
import { RuntimeNodeInstrumentation } from '@opentelemetry/instrumentation-runtime-node';
import { core, metrics, NodeSDK, resources, tracing } from '@opentelemetry/sdk-node';
// The SDK reads the OTEL_* variables for metrics only when it is given no reader, and we give it Prometheus's.
import {
  getOtlpMetricExporterFromEnv,
  getPeriodicExportingMetricReaderFromEnv,
} from '@opentelemetry/sdk-node/build/src/utils';
import type { Logger } from 'pino';
import { outageLog } from './outage-log';

/**
 * The event loop's delay is the time between two ticks of a timer, so every figure includes this much. The default of
 * 10 ms would cost an idle service four times as much. The dashboard and the alerts subtract it.
 */
const EVENT_LOOP_TICK_MS = 100;

export interface Telemetry {
  serveMetrics(request: IncomingMessage, response: ServerResponse): void;
  flush(): Promise<void>;
}

/** Must run before ioredis loads, and before any meter is made. */
export function startTelemetry(service: string, logger: Logger): Telemetry {
  const exportsTraces = isExported('TRACES');
  const exportsMetrics = isExported('METRICS');
  // Every result carries a trace id, so "disabled" stops the exporting and not the SDK.
  delete process.env.OTEL_SDK_DISABLED;

  const prometheus = withFreshGauges(new PrometheusExporter({ preventServerStart: true, withoutScopeInfo: true }));
  const sdk = new NodeSDK({
    resource: resources
      .defaultResource()
      .merge(resources.resourceFromAttributes({ 'service.name': service, 'service.namespace': 'gotaltbot' })),
    resourceDetectors: [resources.serviceInstanceIdDetector, resources.hostDetector, resources.envDetector],
    instrumentations: [
      new RuntimeNodeInstrumentation({ monitoringPrecision: EVENT_LOOP_TICK_MS }),
      ...(exportsTraces ? [new IORedisInstrumentation({ dbStatementSerializer: (command) => command })] : []),
    ],
    ...(!exportsTraces && {
      sampler: new tracing.AlwaysOffSampler(),
      spanProcessors: [new tracing.NoopSpanProcessor()],
    }),
    metricReaders: [
      prometheus,
      ...(exportsMetrics
        ? [getPeriodicExportingMetricReaderFromEnv(withFreshGauges(getOtlpMetricExporterFromEnv()))]
        : []),
    ],
    logRecordProcessors: [],
  });
  sdk.start();

  core.setGlobalErrorHandler(outageLog(logger, { failed: 'Telemetry could not be exported' }).failed);

  return {
    serveMetrics: (request, response) => prometheus.getMetricsRequestHandler(request, response),
    flush: () => sdk.shutdown(),
  };
}

/**
 * Under cumulative temporality the SDK repeats a gauge's last value for ever, so a queue that cannot be read would go
 * on looking empty. Under delta, a gauge that was not observed is left out.
 */
function withFreshGauges<Exporter extends Pick<metrics.PushMetricExporter, 'selectAggregationTemporality'>>(
  exporter: Exporter,
): Exporter {
  const { CUMULATIVE, DELTA } = metrics.AggregationTemporality;
  const usual = exporter.selectAggregationTemporality?.bind(exporter);
  exporter.selectAggregationTemporality = (type) =>
    type === metrics.InstrumentType.OBSERVABLE_GAUGE ? DELTA : (usual?.(type) ?? CUMULATIVE);
  return exporter;
}

/** Left alone, the SDK would send to localhost. We export only where a variable asks for it. */
function isExported(signal: 'TRACES' | 'METRICS'): boolean {
  const { env } = process;
  if (core.getBooleanFromEnv('OTEL_SDK_DISABLED')) return false;
  const exporters = env[`OTEL_${signal}_EXPORTER`];
  if (exporters) return signal === 'METRICS' ? exporters.includes('otlp') : !exporters.includes('none');
  return Boolean(env[`OTEL_EXPORTER_OTLP_${signal}_ENDPOINT`] || env.OTEL_EXPORTER_OTLP_ENDPOINT);
}
